"""What a class's marks say about the class and about the assignment. Nothing here changes a grade."""
