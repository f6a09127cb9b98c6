#include "app/pages/kit/Labels.h"

#include "core/ui/Forms.h"
#include "core/ui/Messages.h"

namespace beansnake {

QLabel *newPageLabel(TextRole role, const char *name)
{
    QLabel *label = newPlainLabel(name);
    label->setProperty("role", roleNames[static_cast<int>(role)]);
    return label;
}

QLabel *newLineLabel(TextRole role, const char *name)
{
    QLabel *label = newPageLabel(role, name);
    label->setWordWrap(false);
    return label;
}

void setShortened(QLabel *label, const QString &text)
{
    label->ensurePolished();
    const QFontMetrics metrics = label->fontMetrics();
    const bool breaks = text.contains(u' ') || std::ranges::any_of(text, [](QChar c) {
                            return c.script() == QChar::Script_Han
                                   || c.script() == QChar::Script_Katakana
                                   || c.script() == QChar::Script_Hiragana;
                        });
    const QString shown =
        metrics.elidedText(text.simplified(), Qt::ElideRight,
                           units(*label, breaks ? panelWidth * 1.6 : panelWidth - 1));
    label->setText(shown);
    label->setToolTip(shown == text ? QString() : asToolTip(text));
}

QVBoxLayout *layOutAsPanel(QWidget &panel)
{
    panel.setObjectName("panel");
    followUnit(panel, [&panel] { panel.setFixedWidth(units(panel, panelWidth)); });
    auto *layout = new QVBoxLayout(&panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

} // namespace beansnake
