#include "app/pages/help/HelpDialog.h"

#include "app/pages/help/KeyChart.h"
#include "app/pages/help/Lessons.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/Logo.h"
#include "app/pages/kit/PageButton.h"
#include "app/settings/Settings.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace beansnake {

namespace {

/// It takes the focus, so that a screen reader reads it and the keys can scroll to it.
class LessonCard final : public Paper
{
public:
    LessonCard(const Lesson &lesson, int span)
        : Paper(Kind::Mount)
    {
        setObjectName("lesson");
        setFocusPolicy(Qt::StrongFocus);
        setAccessibleName((lesson.title + u'\n' + lesson.line).trimmed());
        auto *picture = new PictureFrame(lesson.picture);
        followUnit(*picture, [picture] { picture->setMinimumHeight(units(*picture, 4.6)); });
        auto *words = new QVBoxLayout;
        words->setSpacing(0);
        words->addStretch();
        for (const auto &[text, role, name] :
             {std::tuple(lesson.title, TextRole::Headline, "lessonTitle"),
              {lesson.line, TextRole::Line, "lessonLine"}}) {
            if (text.isEmpty())
                continue;
            QLabel *label = newPageLabel(role, name);
            label->setText(text);
            words->addWidget(label);
        }
        words->addStretch();
        auto *row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(10);
        row->addWidget(picture, 3);
        row->addLayout(words, span * 8 - 3);
    }

private:
    void keyPressEvent(QKeyEvent *event) override
    {
        event->setAccepted(moveFocus(*this, event->key()));
    }
};

QWidget *newLessonsPage(const QList<Lesson> &lessons)
{
    auto *sheet = new QWidget;
    auto *grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    // Of an odd number, the first has a row to itself.
    int span = 1 + static_cast<int>(lessons.size() % 2);
    for (int place = 0; const Lesson &lesson : lessons) {
        grid->addWidget(new LessonCard(lesson, span), place / 2, place % 2, 1, span);
        grid->setRowStretch(place / 2, 1);
        grid->setColumnStretch(place % 2, 1);
        place += std::exchange(span, 1);
    }
    return scrolled(sheet);
}

} // namespace

HelpDialog::HelpDialog(const Settings &settings, QWidget *parent)
    : TabbedDialog(settings.appearance(), parent)
{
    setWindowTitle(tr("How to Play"));
    addTab(newLessonsPage(Lessons::rules()), [] { return tr("Rules"); });
    addTab(newLessonsPage(Lessons::pieces()), [] { return tr("Pieces"); });
    addTab(newLessonsPage(Lessons::twists()), [] { return tr("Twists"); });
    addTab(newLessonsPage(Lessons::versus()), [] { return tr("Versus"); });
    addTab(new KeyChart(settings.preferences()), [] { return tr("Keyboard"); });
    addNamedButton("close", QDialogButtonBox::AcceptRole, [] { return tr("Close"); });
}

AboutDialog::AboutDialog(const Appearance &appearance, QWidget *parent)
    : PageDialog(appearance, tr("About Beansnake"), parent)
{
    auto *column = new QVBoxLayout(&card());
    column->addWidget(new Drawing({32, 9},
                                  [](QPainter &painter, const Theme & /*theme*/) {
                                      painter.scale(1 / logoBounds.height(),
                                                    1 / logoBounds.height());
                                      paintLogo(painter);
                                  }),
                      0, Qt::AlignHCenter);
    for (const auto &[text, role] :
         {std::pair(tr("Beansnake %1").arg(QCoreApplication::applicationVersion()),
                    TextRole::Headline),
          {tr("Free software under the MIT licence, made with Qt %1.").arg(qVersion()),
           TextRole::Line}}) {
        QLabel *label = newPageLabel(role);
        label->setText(text);
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    addButton(tr("Close"), QDialogButtonBox::AcceptRole);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
}

} // namespace beansnake
