#pragma once

#include <QObject>
#include <QTimer>
#include <QVariantMap>

namespace beansnake {

/// The one reader and writer of settings.ini. What a full disk refuses still counts, and is written
/// once there is room.
class SettingsFile : public QObject
{
    Q_OBJECT

public:
    explicit SettingsFile(const QString &path);
    ~SettingsFile() override { save(); }

    QVariant value(const QString &key) const { return m_values.value(key); }
    /// With what another copy of the program may have stored since the start.
    QVariant latest(const QString &key) const;
    void store(QVariantMap values);

signals:
    /// At most once.
    void saveFailed(const QString &path);
    /// A copy of the file was set aside. It is signalled once the event loop runs.
    void damaged(const QString &path);

private:
    bool save();

    QString m_path;
    QVariantMap m_values;
    QVariantMap m_unsaved;
    QTimer m_retry;
    bool m_hasFailed = false;
};

} // namespace beansnake
