#include "app/pages/kit/Labels.h"

#include "core/ui/Forms.h"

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
