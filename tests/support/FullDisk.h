#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>

namespace beansnake {

/// Makes writes fail part-way. A limit on the size of files does that as a full disk does, and
/// needs no privileges.
class FullDisk
{
public:
    explicit FullDisk(rlim_t bytes = 20)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tight{bytes, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }

private:
    rlimit m_usual{};
};

} // namespace beansnake
#endif
