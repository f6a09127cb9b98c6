#pragma once

#include "core/level/Level.h"

#include <QWidget>

class QFormLayout;
class QLabel;

namespace beansnake {

class LevelDocument;
class Retranslator;

/// Edits every key of the level but its map, and explains the one in use.
class PropertiesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PropertiesPanel(LevelDocument &document, QWidget *parent = nullptr);

signals:
    void resizeWanted();
    void authorTyped(const QString &author);
    /// Enter or Esc was pressed in a field.
    void done();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void explain(QWidget *field);
    /// The texts are untranslated.
    void addField(QWidget *field, const char *label, const char *explanation,
                  std::function<void(const Level &)> show);
    void addLine(const char *name, QString Level::*member, const char *label,
                 const char *explanation);
    void addDescription();
    void addSize();
    void addScenery();
    template <typename Enum>
    void addChoice(const char *name, Enum Rules::*member, QString (*nameOf)(Enum),
                   const char *label, const char *explanation);
    /// The last text, if any, stands for 0.
    /// For the level file's key of that name.
    QWidget *addNumber(std::string_view name, const char *label, const char *explanation,
                       const char *zeroText = nullptr);
    void addSolution();

    template <typename Value, typename Part>
    void change(Value Part::*member, const Value &value, QWidget *field);
    void showLevel();

    LevelDocument &m_document;
    Retranslator *m_texts;
    QFormLayout *m_form;
    QLabel *m_explanation;
    QWidget *m_explained = nullptr;
    std::vector<std::function<void(const Level &)>> m_showers;
    QWidget *m_changing = nullptr;
    int m_visit = 0;
    bool m_isShowing = false;
};

} // namespace beansnake
