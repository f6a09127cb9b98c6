#pragma once

#include "core/level/Level.h"

#include <QWidget>

class QFormLayout;
class QGridLayout;
class QLabel;

namespace beansnake {

class LevelDocument;
class Retranslator;

/// Edits the rules of the level, and on a page of their own its texts. It explains the field in
/// use.
class PropertiesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PropertiesPanel(LevelDocument &document, QWidget *parent = nullptr);

    /// The caller gives it a place.
    QWidget *textsPage() const { return m_textsPage; }

signals:
    /// Empty when no field is in use.
    void explained(const QString &text);
    void resizeWanted();
    void authorTyped(const QString &author);
    /// Enter or Esc was pressed in a field.
    void done();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void explain(QWidget *field);
    /// The texts are untranslated. The field has no place yet.
    void addField(QWidget *field, const char *label, const char *explanation,
                  std::function<void(const Level &)> show);
    /// With its label above it.
    void placeInGrid(QWidget *field, int row, int column, int span, bool isClassic = false);
    void addLine(const char *name, QString Level::*member, const char *label,
                 const char *explanation);
    void addText(const char *name, QString Level::*member, int maxLength, int lines,
                 const char *label, const char *explanation);
    void addRules();
    QWidget *addSize();
    /// Those that are only on or off.
    QWidget *addTwists();
    void addScenery();
    template <typename Enum>
    QWidget *addChoice(const char *name, Enum Rules::*member, QString (*nameOf)(Enum),
                       const char *label, const char *explanation);
    /// For the level file's key of that name. The last text, if any, stands for 0.
    QWidget *addNumber(std::string_view name, const char *label, const char *explanation,
                       const char *zeroText = nullptr);
    void addSolution();

    template <typename Value, typename Part>
    void change(Value Part::*member, const Value &value, QWidget *field);
    void showLevel();

    LevelDocument &m_document;
    Retranslator *m_texts;
    QWidget *m_textsPage;
    QFormLayout *m_form;
    QGridLayout *m_grid;
    QHash<QWidget *, QLabel *> m_labels;
    QWidget *m_explained = nullptr;
    std::vector<std::function<void(const Level &)>> m_showers;
    QWidget *m_changing = nullptr;
    int m_visit = 0;
    bool m_isShowing = false;
};

} // namespace beansnake
