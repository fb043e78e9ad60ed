"""Schiri on AWS Lambda. docs/deployment.md says how to pack it."""

from apig_wsgi import make_lambda_handler

from wsgi import app

# A compressed answer is binary.
lambda_handler = make_lambda_handler(app, binary_support=True)
