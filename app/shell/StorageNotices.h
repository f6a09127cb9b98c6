#pragma once

#include <QObject>

namespace beansnake {

class DataFolder;
class Settings;

/// Tells the user, in whichever window is in front, what could not be stored or read back.
class StorageNotices : public QObject
{
    Q_OBJECT

public:
    StorageNotices(Settings &settings, const DataFolder &folder);
};

} // namespace beansnake
