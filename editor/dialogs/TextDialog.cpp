#include "editor/dialogs/TextDialog.h"

#include "core/ui/Forms.h"
#include "editor/document/MapEdits.h"

#include <QFormLayout>
#include <QPainter>
#include <QSpinBox>

namespace beansnake {

namespace {

constexpr int longestText = 40;

/// Cut to its ink, and to the size that a map can have.
Map written(const QString &text, QFont font, Tile ink)
{
    font.setStyleStrategy(QFont::NoAntialias);
    font.setHintingPreference(QFont::PreferFullHinting);
    const int size = font.pixelSize();
    QImage picture(sideRange.max, 3 * size, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setFont(font);
    painter.drawText(1, 2 * size, text);
    painter.end();

    Map map(picture.size(), Tile::Floor);
    QRect bounds;
    for (const Cell cell : map.cells()) {
        if (qGray(picture.pixel(cell)) < 160) {
            map.set(cell, ink);
            bounds |= QRect(cell, cell);
        }
    }
    return copied(map, bounds);
}

} // namespace

TextDialog::TextDialog(const Level &original, const Theme &theme, QWidget *parent)
    : PreviewDialog(tr("Write Text"), theme, parent)
    , m_original(original)
    , m_text(named(new QLineEdit, "text"))
    , m_ink(named(new QComboBox, "ink"))
{
    m_text->setMaxLength(longestText);
    m_ink->addItems({tr("Beans"), tr("Walls")});
    form().addRow(tr("&Text:"), m_text);
    form().addRow(tr("Written &in:"), m_ink);
    m_size = addNumber(tr("&Size:"), {7, 60}, 12, "size");
    m_text->setFocus();
    connect(m_text, &QLineEdit::textChanged, this, &TextDialog::remake);
    connect(m_ink, &QComboBox::currentIndexChanged, this, &TextDialog::remake);
    remake();
}

PreviewDialog::Recipe TextDialog::recipe() const
{
    QFont chosen = font();
    chosen.setPixelSize(m_size->value());
    return [level = m_original, text = m_text->text(), chosen,
            ink = m_ink->currentIndex() == 0 ? Tile::Bean : Tile::Wall] {
        Level result = level;
        result.map = written(text, chosen, ink);
        result.edges = Edges::Wrap;
        return result;
    };
}

QString TextDialog::remark() const
{
    const QSize size = level().map.size();
    if (size.isEmpty())
        return tr("Any characters will do.");
    const QString cells = tr("It takes %1 × %2 cells.").arg(size.width()).arg(size.height());
    return cells + u'\n'
           + (size.boundedTo(m_original.map.size()) == size
                  ? tr("After OK, click where it should go.")
                  : tr("That is more than the map has."));
}

} // namespace beansnake
