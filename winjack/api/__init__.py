"""One function for each job, used by the command line, the window and people's programs.

A job checks its input, does the work and returns a result that holds its warnings. The command line and the
window only present that result. The public function of the same name as the module gives it as a dict.
"""
