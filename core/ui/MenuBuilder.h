#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMainWindow;
class QMenu;

namespace beansnake {

class Retranslator;

/// Fills a window's menu bar. Texts are given untranslated, in the context of the derived class.
class MenuBuilder : public QObject
{
protected:
    explicit MenuBuilder(QMainWindow &window);

    Retranslator &texts() const { return *m_texts; }
    QMenu *addMenu(const char *title, QMenu *menu = nullptr);
    QAction *add(QMenu *menu, const char *name, const char *text, const QList<QKeySequence> &keys,
                 std::function<void()> run);

    /// With a tool tip that names its key.
    static void setActionText(QAction *action, const QString &label);
    void addFullScreen(QMenu *menu);

    static QList<QKeySequence> keys(QKeySequence::StandardKey standard, const char *also = nullptr);
    static QList<QKeySequence> keys(const char *key) { return {QKeySequence(key)}; }

private:
    QString translated(const char *text) const;

    QMainWindow &m_host;
    Retranslator *m_texts;
};

} // namespace beansnake
