"""Markdown, maths and figures; papers, feedback and the report as HTML and PDF."""
