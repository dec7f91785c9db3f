"""One assignment as issued: its papers, deadlines, amendments and paths."""
