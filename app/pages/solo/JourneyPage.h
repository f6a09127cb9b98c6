#pragma once

#include "app/pages/kit/Page.h"

namespace beansnake {

class Progress;

/// The end of one of the Adventure's worlds, with the stars of its levels. After the last before
/// the Summit it is the end of the Adventure, with the stars of its worlds.
class JourneyPage : public Page
{
    Q_OBJECT

public:
    /// Its owner offers NextLevel and ChooseLevel.
    JourneyPage(const Appearance &appearance, const Progress &progress, const LevelChoice &last,
                const LevelPack &next);

    QString title() const override;
    std::optional<LevelChoice> level() const override { return std::nullopt; }

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Tally
    {
        std::function<QString()> name;
        int stars = 0;
        int most = 0;
        int unwon = 0;
    };

    QList<Tally> count(const Progress &progress) const;
    QWidget *newTable(const QList<Tally> &tallies);
    QString farewell(int unwon) const;

    LevelPack m_world;
    bool m_isEnding;
    bool m_isSummit;
};

} // namespace beansnake
