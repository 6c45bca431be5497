"""A language model on an OpenAI-compatible chat server. It chooses topics, and never speaks.

`settings` names the server, `client` talks to it, `prompts` holds all that is sent, and `router`
keeps play going whatever the server does. Only `--llm` imports this package.
"""
