#pragma once

#include "core/formats/PackFolders.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace beansnake {

/// Asks for a pack's name, author and description.
class PackDialog : public QDialog
{
    Q_OBJECT

public:
    /// Without a name it is for a new pack.
    PackDialog(const PackTexts &texts, QWidget *parent);

    PackTexts texts() const;

    /// Asks, makes the pack and returns its folder. It is empty if there is none, and the user
    /// knows why.
    static QString askForNewPack(QWidget *window, const PackFolders &folders,
                                 const QString &author);

private:
    QLineEdit *m_name;
    QLineEdit *m_author;
    QPlainTextEdit *m_description;
};

} // namespace beansnake
