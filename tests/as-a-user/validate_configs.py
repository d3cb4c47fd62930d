"""Checks YAML files against a JSON Schema: validate_configs.py SCHEMA FILE..."""

import json
import sys
from pathlib import Path

import jsonschema
import yaml


def main(schema_file: str, *configs: str) -> None:
    schema = json.loads(Path(schema_file).read_text(encoding="utf-8"))
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    for config in configs:
        valid = validator.is_valid(yaml.safe_load(Path(config).read_text(encoding="utf-8")))
        print("valid" if valid else "invalid", config)


if __name__ == "__main__":
    main(*sys.argv[1:])
