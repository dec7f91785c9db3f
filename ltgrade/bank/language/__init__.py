"""The one expression language of problem files, and the text that embeds it."""
