#include "app/cli/QtOptions.h"

namespace beansnake {

QMap<QString, QString> takeQtOptions(QStringList &arguments)
{
    static const QStringList withValue{"display",       "geometry",     "icon",
                                       "name",          "platform",     "platformpluginpath",
                                       "platformtheme", "plugin",       "qwindowgeometry",
                                       "qwindowicon",   "qwindowtitle", "session",
                                       "style",         "stylesheet",   "title"};
    static const QStringList flags{"dograb", "nograb", "reverse", "widgetcount"};
    QMap<QString, QString> options;
    for (qsizetype index = 1; index < arguments.size() && arguments[index] != "--";) {
        const QString argument = arguments[index];
        const QString word = argument.mid(argument.startsWith("--") ? 2 : 1);
        const QString name = word.section(u'=', 0, 0);
        const bool takesNext = name == word && withValue.contains(name);
        // With two dashes, that one names a pack.
        if (!argument.startsWith(u'-') || argument.startsWith("--name")
            || !(withValue.contains(name) || flags.contains(name))
            || (takesNext && index + 1 == arguments.size())) {
            ++index;
            continue;
        }
        options.insert(name, takesNext ? arguments[index + 1] : word.section(u'=', 1));
        arguments.remove(index, takesNext ? 2 : 1);
    }
    return options;
}

} // namespace beansnake
