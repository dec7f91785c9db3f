"""The files of Canvas, Moodle, Gradescope, Blackboard and Brightspace."""
