#pragma once

namespace beansnake {

/// Carries out the command line, with or without windows, and returns the exit status.
int runProgram(int &argc, char **argv);

} // namespace beansnake
