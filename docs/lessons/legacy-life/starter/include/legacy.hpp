#pragma once

/// Reads a board, runs it and prints it. Returns the program's exit status.
int run_life();
