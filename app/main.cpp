#include "app/Program.h"

int main(int argc, char *argv[])
{
    return beansnake::runProgram(argc, argv);
}
