#include "app/pages/daily/RunCard.h"

#include "app/pages/kit/CourseText.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/Picture.h"
#include "app/pages/kit/Scenes.h"
#include "app/store/LevelKeys.h"

#include <QBoxLayout>
#include <QLabel>

namespace beansnake {

RunCard::RunCard(const PlayerData &player)
    : m_data(player)
    , m_picture(new PictureFrame)
    , m_heading(newLineLabel(TextRole::Headline))
    , m_facts(newPageLabel(TextRole::Note, "runFacts"))
    , m_result(newPageLabel(TextRole::Origin, "runResult"))
    , m_share(new PageButton("shareRun", PageButton::Kind::Icon, Symbol::Send))
    , m_play(new PageButton("run", PageButton::Kind::Primary))
{
    auto *texts = new QVBoxLayout;
    texts->setSpacing(0);
    texts->setAlignment(Qt::AlignVCenter);
    for (QLabel *label : {m_heading, m_facts, m_result})
        texts->addWidget(label);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_picture);
    row->addLayout(texts, 1);
    row->addWidget(m_share, 0, Qt::AlignVCenter);
    row->addWidget(m_play, 0, Qt::AlignVCenter);
    followUnit(*m_picture,
               [this] { m_picture->setFixedSize(units(*this, 5.8), units(*this, 4.8)); });

    connect(m_play, &QPushButton::clicked, this, [this] { emit playWanted(m_course.day); });
    connect(m_share, &QPushButton::clicked, this, [this] {
        if (const std::optional<Run> best = m_data.records.bestRun(m_course))
            emit challengeWanted(best->replay(),
                                 CourseText::dayInALine(m_course.day, best->end,
                                                        m_data.records.of(m_course).attempts));
    });
}

void RunCard::showDay(QDate day)
{
    if (std::exchange(m_course, Course::ofDay(day)).day != day)
        m_picture->setPicture(std::bind_front(scenes::mix, m_course.mix));
    const LevelChoice choice = LevelChoice::dailyRun(day);
    const QString best = CourseText::best(m_course, m_data);
    const int attempts = m_data.records.of(m_course).attempts;
    m_heading->setText(choice.title());
    m_facts->setText((QStringList{LevelChoice::sprintTitle(m_course.mix.goal)}
                      + LevelChoice::facts(choice.level).mid(1))
                         .join(" · "));
    m_result->setText((best.isEmpty() ? best : tr("Best %1").arg(best) + " · ")
                      + CourseText::attempts(attempts));
    m_result->setVisible(attempts > 0);
    m_share->setName(tr("Share"));
    m_share->setVisible(!best.isEmpty());
    m_play->setText(m_data.games.has(gameKey(choice.source)) ? tr("Continue") : tr("Run"));
}

void RunCard::resizeEvent(QResizeEvent * /*event*/)
{
    m_picture->setVisible(width() > units(*this, 36));
}

} // namespace beansnake
