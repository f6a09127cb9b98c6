#include "app/pages/help/KeyChart.h"

#include "app/pages/kit/Labels.h"
#include "app/pages/kit/TabbedDialog.h"
#include "app/settings/Preferences.h"

#include <QGridLayout>
#include <QKeySequence>

namespace beansnake {

namespace {

QLabel *newKeyCap(const QString &key)
{
    QLabel *cap = newLineLabel(TextRole::Key, "key");
    cap->setText(key);
    cap->setAlignment(Qt::AlignCenter);
    return cap;
}

/// Four caps that lie as the arrow keys do.
QWidget *newKeyCluster(const KeyMap &keys, int set)
{
    auto *cluster = new QWidget;
    cluster->setLayoutDirection(Qt::LeftToRight);
    auto *grid = new QGridLayout(cluster);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (const Direction way : allDirections) {
        const int slot = KeyMap::slotOf(set, way);
        QLabel *cap = newKeyCap(keys.stroke(slot).name());
        cap->setAccessibleDescription(KeyMap::describe(slot));
        grid->addWidget(cap, way == Direction::Up ? 0 : 1, 1 + offset(way).x());
    }
    return cluster;
}

QLayout *newSteeringChart(const Preferences &preferences)
{
    auto *grid = new QGridLayout;
    for (int set = 0; set < maxSnakes; ++set)
        grid->addWidget(newKeyCluster(preferences.keys, set), 0, set, Qt::AlignHCenter);
    const auto addCaption = [grid](const QString &text, int first, int count) {
        QLabel *caption = newPageLabel(TextRole::Caption);
        caption->setText(text);
        caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        grid->addWidget(caption, 1, first, 1, count);
    };
    addCaption(preferences.steersWithTwoKeys
                   ? KeyChart::tr("Turn left or right; Up goes straight on")
                   : KeyChart::tr("Steer"),
               0, KeyMap::soloKeySets);
    addCaption(KeyChart::tr("More players in versus"), KeyMap::soloKeySets,
               maxSnakes - KeyMap::soloKeySets);
    return grid;
}

QLayout *newCommandChart(const KeyMap &keys)
{
    QList<std::pair<QString, QString>> rows;
    for (int slot = 0; slot < KeyMap::commandSlots; ++slot) {
        rows.append({keys.stroke(slot).name(), KeyMap::describe(slot)});
        if (slot == KeyMap::slotOf(GameKey::Undo))
            rows.append({keys.name(GameKey::Redo), KeyChart::tr("Redo")});
    }
    for (const auto &[key, meaning] : {std::pair("Esc", KeyChart::tr("Pause, with a menu")),
                                       {"Ctrl+L", KeyChart::tr("Choose a level")},
                                       {"F11", KeyChart::tr("Full screen")}})
        rows.append({QKeySequence(key).toString(QKeySequence::NativeText), meaning});

    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    const int perColumn = static_cast<int>(rows.size() + 1) / 2;
    for (int index = 0; const auto &[key, meaning] : std::as_const(rows)) {
        QLabel *line = newPageLabel(TextRole::Line, "meaning");
        line->setText(meaning);
        const int column = index / perColumn * 2;
        grid->addWidget(newKeyCap(key), index % perColumn, column,
                        Qt::AlignTrailing | Qt::AlignVCenter);
        grid->addWidget(line, index++ % perColumn, column + 1);
        grid->setColumnStretch(column + 1, 1);
    }
    return grid;
}

} // namespace

KeyChart::KeyChart(const Preferences &preferences)
{
    QLabel *note = newPageLabel(TextRole::Note);
    note->setText(tr(
        "You can also swipe over the board with a mouse or a finger. Keys are changed in the settings."));
    note->setAlignment(Qt::AlignCenter);
    auto *sheet = new QWidget;
    auto *column = new QVBoxLayout(sheet);
    for (QLayout *chart : {newSteeringChart(preferences), newCommandChart(preferences.keys)}) {
        column->addStretch();
        column->addLayout(chart);
        column->addSpacing(14);
    }
    column->addStretch();
    column->addWidget(note);

    // It has no controls, so the arrows scroll it.
    QWidget *scroller = scrolled(sheet);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setAccessibleName(tr("Keyboard"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
}

} // namespace beansnake
