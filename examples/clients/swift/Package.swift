// swift-tools-version:6.0
import PackageDescription

let package = Package(
    name: "Play",
    platforms: [.macOS(.v12)],
    dependencies: [.package(path: "schiri-swift")],
    targets: [
        .executableTarget(
            name: "Play",
            dependencies: [.product(name: "Schiri", package: "schiri-swift")],
            path: ".",
            exclude: ["schiri-swift"],
            sources: ["main.swift"]
        )
    ]
)
