"""A story behind JSON-RPC 2.0, for `askttell serve` and for the published page's worker."""
