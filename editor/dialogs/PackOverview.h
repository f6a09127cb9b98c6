#pragma once

#include "core/formats/LevelPack.h"
#include "core/io/Background.h"

#include <QDialog>

class QTreeWidget;

namespace beansnake {

/// Lists a pack's levels with their par, difficulty and verdict, which fill in as they are found.
class PackOverview : public QDialog
{
    Q_OBJECT

public:
    PackOverview(const LevelPack &pack, const LevelSource &current, QWidget *parent);

signals:
    void chosen(const beansnake::LevelSource &source);

private:
    /// The cells of a row after its number. It takes up to a second.
    static QStringList judge(const LevelSource &source, const Background::Job &job);

    QTreeWidget *m_table;
    Background m_judging;
};

} // namespace beansnake
