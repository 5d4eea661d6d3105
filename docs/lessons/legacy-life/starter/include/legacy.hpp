#pragma once

/// Reads a board, runs it and prints it. Gives the program's exit status.
int run_life();
