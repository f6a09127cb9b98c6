#include "editor/document/Edit.h"

#include <QCoreApplication>

#include <array>

namespace beansnake {

QString editName(Edit edit)
{
    constexpr std::array names{
        QT_TRANSLATE_NOOP("Edit", "Drawing"),
        QT_TRANSLATE_NOOP("Edit", "Erasing"),
        QT_TRANSLATE_NOOP("Edit", "Move"),
        QT_TRANSLATE_NOOP("Edit", "Cut"),
        QT_TRANSLATE_NOOP("Edit", "Paste"),
        QT_TRANSLATE_NOOP("Edit", "Flip"),
        QT_TRANSLATE_NOOP("Edit", "Rotation"),
        QT_TRANSLATE_NOOP("Edit", "Resize"),
        QT_TRANSLATE_NOOP("Edit", "Border"),
        QT_TRANSLATE_NOOP("Edit", "Clearing"),
        QT_TRANSLATE_NOOP("Edit", "Scattering"),
        QT_TRANSLATE_NOOP("Edit", "Generating"),
        QT_TRANSLATE_NOOP("Edit", "Property Change"),
        QT_TRANSLATE_NOOP("Edit", "Solution Change"),
        QT_TRANSLATE_NOOP("Edit", "Suggested Change"),
        QT_TRANSLATE_NOOP("Edit", "Reload"),
    };
    return QCoreApplication::translate("Edit", names[static_cast<int>(edit)]);
}

} // namespace beansnake
