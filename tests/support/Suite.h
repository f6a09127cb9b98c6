#pragma once

#include <QTest>

namespace beansnake {

using SuiteRunner = int (*)(int argc, char **argv);

/// Lets the test program run it by that name. Returns true, for a constant to be made from.
bool registerSuite(const char *name, SuiteRunner runner);

template <typename Application, typename Suite>
int runSuite(int argc, char **argv)
{
    // Suites that run side by side must not share Qt's folders for the program.
    QCoreApplication::setApplicationName(Suite::staticMetaObject.className());
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

} // namespace beansnake

/// Stands where QTEST_MAIN would. The class must be named as its file is.
#define BEANSNAKE_SUITE(Application, Suite)                                                        \
    [[maybe_unused]] static const bool isRegistered##Suite =                                       \
        beansnake::registerSuite(#Suite, beansnake::runSuite<Application, Suite>);
