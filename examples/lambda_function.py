"""Runs Schiri on AWS Lambda. docs/deployment.md says how to pack it.

The package holds compiled bytecode, since a function would otherwise compile at each cold start.
"""

import os

from apig_wsgi import make_lambda_handler

os.environ["SCHIRI_SESSIONS"] = "off"  # a function has no disk for them, and runs no timers

from wsgi import app

# A compressed answer is binary.
lambda_handler = make_lambda_handler(app, binary_support=True)
