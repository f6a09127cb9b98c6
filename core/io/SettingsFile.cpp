#include "core/io/SettingsFile.h"

#include "core/io/IniFile.h"

namespace beansnake {

SettingsFile::SettingsFile(const QString &path)
    : m_path(path)
{
    constexpr int retryMs = 3'000;
    if (mendIniFile(path))
        QMetaObject::invokeMethod(
            this, [this] { emit damaged(m_path); }, Qt::QueuedConnection);
    m_values = readIniFile(path);
    m_retry.setInterval(retryMs);
    connect(&m_retry, &QTimer::timeout, this, &SettingsFile::save);
}

QVariant SettingsFile::latest(const QString &key) const
{
    return m_unsaved.value(key, readIniFile(m_path).value(key));
}

void SettingsFile::store(QVariantMap values)
{
    constexpr int version = 1;
    if (!values.isEmpty() && !m_values.contains("version"))
        values.insert("version", version);
    m_values.insert(values);
    m_unsaved.insert(values);
    if (save())
        return;
    m_retry.start();
    if (!std::exchange(m_hasFailed, true))
        emit saveFailed(m_path);
}

bool SettingsFile::save()
{
    if (!m_unsaved.isEmpty() && updateIniFile(m_path, m_unsaved))
        return false;
    m_unsaved.clear();
    m_retry.stop();
    return true;
}

} // namespace beansnake
