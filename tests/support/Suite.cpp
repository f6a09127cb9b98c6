#include "tests/support/Suite.h"

#include <cstdio>
#include <map>
#include <string>

namespace {

std::map<std::string, beansnake::SuiteRunner> &suites()
{
    static std::map<std::string, beansnake::SuiteRunner> all;
    return all;
}

} // namespace

bool beansnake::registerSuite(const char *name, SuiteRunner runner)
{
    return suites().emplace(name, runner).second;
}

int main(int argc, char **argv)
{
    const auto suite = suites().find(argc > 1 ? argv[1] : "");
    if (suite == suites().end()) {
        std::puts("Name one of these suites, and then any options of Qt Test:");
        for (const auto &[name, runner] : suites())
            std::puts(name.c_str());
        return 2;
    }
    argv[1] = argv[0];
    return suite->second(argc - 1, argv + 1);
}
