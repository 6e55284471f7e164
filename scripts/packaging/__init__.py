"""What `winjack.spec` needs to build the executables, and a test of the result."""
