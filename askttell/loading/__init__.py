"""YAML and spreadsheets become a checked story."""
