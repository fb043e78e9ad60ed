"""Generates and compiles each language's example. A build returns the command that plays."""

import json
import os
import re
import shutil
import sys
from importlib.resources import files
from pathlib import Path

from tests.clients.commands import npm_install, run
from tests.support.programs import ROOT, require

SOURCE = ROOT
"""The project whose manual, spec and examples are used."""
EXAMPLES = "examples/clients"
HERE = Path(__file__).parent


def in_manual(heading, kind):
    """The first block of this kind of code under a heading."""
    section = (SOURCE / "docs/clients.md").read_text().partition(f"\n## {heading}\n")[2]
    return re.search(rf"```{kind}\n([^`]*)```", section)[1]


def generate(language, folder):
    """Run the manual's command, and return the folder that it wrote."""
    require("java")
    command = in_manual(language, "sh")
    shutil.copy(SOURCE / "openapi.yaml", folder)
    # A run this short is over before the optimizing compiler pays off.
    run("sh", "-c", command, folder=folder, JAVA_OPTS="-XX:TieredStopAtLevel=1")
    return folder / re.search(r" -o (\S+)", command)[1]


def jvm():
    """The one beside the compiler: another may be too old for its classes."""
    return Path(require("javac")).resolve().with_name("java")


def jar(name):
    path = ROOT / ".tools/jars" / name
    if not path.exists():
        require(name)  # Skips or fails, as for a missing program.
    return path


def swift(folder):
    program = require("swift")
    generate("Swift", folder)
    shutil.copytree(SOURCE / EXAMPLES / "swift", folder, dirs_exist_ok=True)
    run(program, "build", "-debug-info-format", "none", folder=folder)
    return [program, "run", "--quiet", "--skip-build", "Play"]


def java(folder):
    javac, annotations = require("javac"), jar("jakarta-annotation-api.jar")
    sources = (generate("Java", folder) / "src/main/java").rglob("*.java")
    jackson = files("openapi_generator_cli") / "openapi-generator.jar"  # It bundles Jackson.
    classpath = os.pathsep.join(["classes", str(annotations), str(jackson)])
    flags = ["-encoding", "UTF-8", "-proc:none", "-cp", classpath, "-d", "classes"]
    run(javac, *flags, *sources, SOURCE / EXAMPLES / "java/Play.java", folder=folder)
    return [jvm(), "-cp", classpath, "Play"]


def kotlin(folder):
    kotlinc, gson = Path(require("kotlinc")), jar("gson.jar")
    package = generate("Kotlin", folder) / "src/main/kotlin/org/openapitools/client"
    # The rest needs Retrofit and OkHttp.
    sources = [package / "models", package / "infrastructure/Serializer.kt"]
    sources += [*package.glob("infrastructure/*Adapter.kt"), SOURCE / EXAMPLES / "kotlin/Play.kt"]
    run(
        *[kotlinc, "-cp", gson, "-include-runtime", "-d", "play.jar", *sources],
        folder=folder,
        JAVA_OPTS="-Xmx1g -XX:TieredStopAtLevel=1",
        # conda-forge's kotlinc finds itself through this.
        CONDA_PREFIX=str(kotlinc.parents[1]),
    )
    return [jvm(), "-cp", f"play.jar{os.pathsep}{gson}", "PlayKt"]


def dart(folder):
    # Without the manual's mapping of string-or-null, the client throws on a bot's null token.
    program = require("dart")
    generated = generate("Dart", folder) / "lib"
    # The models are parts of one library with the HTTP client, so they get another to be part of.
    library = folder / "models"
    shutil.copytree(generated / "model", library / "model")
    shutil.copy(generated / "api_helper.dart", library)
    parts = re.findall(r"^part 'model/.*\n", (generated / "api.dart").read_text(), re.M)
    frame = (HERE / "models.dart").read_text()
    (library / "api.dart").write_text(frame.replace("// MODELS\n", "".join(parts)))
    packages = {"configVersion": 2, "packages": [{"name": "schiri", "rootUri": "models/"}]}
    (folder / "packages.json").write_text(json.dumps(packages))
    # With asserts, as in a debug build: the models check required fields in them.
    return [
        program,
        "--enable-asserts",
        "--packages=packages.json",
        SOURCE / EXAMPLES / "dart/play.dart",
    ]


def go(folder):
    # Without the manual's flag on additional properties, it refuses a later release's fields.
    generate("Go", folder)
    shutil.copytree(SOURCE / EXAMPLES / "go", folder, dirs_exist_ok=True)
    offline = {"GOPROXY": "off", "GOCACHE": str(folder / "cache"), "GOPATH": str(folder / "path")}
    run(require("go"), "build", "-buildvcs=false", "-o", "play", ".", folder=folder, **offline)
    return ["./play"]


def typescript(folder):
    npm_install("examples/clients/typescript", folder)
    generate("TypeScript", folder)
    flags = ["--strict", "--target", "es2022", "--module", "commonjs", "--outDir", "built"]
    run("node_modules/.bin/tsc", *flags, "play.ts", folder=folder)
    return [require("node"), "built/play.js"]


def python(folder):
    package = generate("Python", folder) / "schiri_client"
    shutil.move(package, folder)
    shutil.copy(SOURCE / EXAMPLES / "python/main.py", folder)
    run("mypy", "--strict", "--follow-imports=silent", "main.py", folder=folder)
    return [sys.executable, "main.py"]


def compile_csharp(folder, sources, *flags):
    """With the SDK's compiler and its own copy of Newtonsoft.Json, so nothing comes from NuGet."""
    dotnet = require("dotnet")
    newest = run(dotnet, "--list-sdks", folder=folder).splitlines()[-1]
    version, sdks = re.fullmatch(r"(\S+) \[(.*)]", newest).groups()
    sdk, major = Path(sdks, version), version.partition(".")[0]
    framework = max(sdk.parents[1].glob(f"packs/Microsoft.NETCore.App.Ref/{major}.*/ref/*"))
    libraries = [*framework.glob("*.dll"), shutil.copy(sdk / "Newtonsoft.Json.dll", folder)]
    flags = [*flags, "-warn:0", "-out:play.dll", *(f"-reference:{each}" for each in libraries)]
    run(dotnet, sdk / "Roslyn/bincore/csc.dll", *flags, *sources, folder=folder)
    runtime = {"framework": {"name": "Microsoft.NETCore.App", "version": f"{major}.0.0"}}
    (folder / "play.runtimeconfig.json").write_text(json.dumps({"runtimeOptions": runtime}))
    return [dotnet, "play.dll"]


def csharp(folder):
    require("dotnet")
    sources = (generate("C#", folder) / "src/Schiri").rglob("*.cs")
    return compile_csharp(
        folder, [*sources, HERE / "Polly.cs", SOURCE / EXAMPLES / "csharp/Play.cs"]
    )


def unity(folder):
    """The command prints requests, and does not play: the HTTP classes need Unity itself."""
    require("dotnet")
    package = generate("Unity", folder) / "src/Schiri"
    sources = [*package.glob("Model/*.cs"), package / "Client/OpenAPIDateConverter.cs"]
    # C# 9 is the latest that Unity compiles.
    return compile_csharp(folder, [*sources, HERE / "UnityRequests.cs"], "-langversion:9")


def nswag(folder):
    """The command makes a few requests, and converts a preview's state as the manual does."""
    require("dotnet")
    npm_install("tests/clients/nswag", folder)
    shutil.copy(SOURCE / "openapi.yaml", folder)
    # Without the manual's flag on nullables, it sends 0 for unset numbers, and the level random.
    command = in_manual("NSwag", "sh")
    # NSwag asks for an older .NET than the SDK's.
    run(require("npx"), "--offline", "-c", command, folder=folder, DOTNET_ROLL_FORWARD="Major")
    program = (HERE / "nswag/Requests.cs").read_text()
    (folder / "Requests.cs").write_text(program.replace("// CONVERT", in_manual("NSwag", "csharp")))
    return compile_csharp(folder, ["SchiriClient.cs", "Requests.cs"])
