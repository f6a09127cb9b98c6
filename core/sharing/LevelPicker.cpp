#include "core/sharing/LevelPicker.h"

#include "core/art/board/LevelPicture.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/LevelFile.h"
#include "core/sharing/Sharing.h"
#include "core/ui/Forms.h"
#include "core/ui/Icons.h"
#include "core/ui/Messages.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>

namespace beansnake {

namespace {

constexpr QSize pictureSize(150, 104);

} // namespace

LevelPicker::LevelPicker(QList<LevelPack> packs, const LevelSource &current, Theme theme,
                         QWidget *parent)
    : QDialog(parent)
    , m_packs(std::move(packs))
    , m_theme(theme)
    , m_packList(named(new QListWidget, "pickerPacks"))
    , m_tiles(named(new QListWidget, "pickerTiles"))
    , m_note(newPlainLabel())
{
    setWindowTitle(tr("Open Level"));
    m_packs.removeIf([](const LevelPack &pack) { return pack.levels.isEmpty(); });
    for (const LevelPack &pack : std::as_const(m_packs)) {
        auto *item = new QListWidgetItem(pack.title().simplified(), m_packList);
        item->setSizeHint({0, fontMetrics().height() * 7 / 4});
    }
    m_packList->setAccessibleName(tr("Packs"));
    m_packList->setFixedWidth(fontMetrics().averageCharWidth() * 24);
    m_packList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tiles->setAccessibleName(tr("Levels"));
    m_tiles->setViewMode(QListView::IconMode);
    m_tiles->setMovement(QListView::Static);
    m_tiles->setResizeMode(QListView::Adjust);
    m_tiles->setIconSize(pictureSize);
    m_tiles->setGridSize(pictureSize + QSize(16, fontMetrics().height() + 20));
    m_note->hide();

    QDialogButtonBox *buttons = newDialogButtons(this);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(tr("&Open"));
    QPushButton *files = named(new QPushButton(tr("Other &File…")), "otherFile");
    buttons->addButton(files, QDialogButtonBox::ResetRole);
    auto *layout = new QGridLayout(this);
    layout->addWidget(m_packList, 0, 0);
    layout->addWidget(m_tiles, 0, 1);
    layout->addWidget(m_note, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    resize(QSize(900, 560).boundedTo(screen()->availableSize() * 0.9));

    connect(m_packList, &QListWidget::currentRowChanged, this, &LevelPicker::showPack);
    connect(m_tiles, &QListWidget::itemSelectionChanged, this, &LevelPicker::takeSelection);
    connect(m_tiles, &QListWidget::itemDoubleClicked, m_accept, &QPushButton::click);
    connect(files, &QPushButton::clicked, this, &LevelPicker::askForFiles);

    const auto holder = std::ranges::find_if(
        m_packs, [&](const LevelPack &pack) { return pack.levels.contains(current); });
    const bool isListed = holder != m_packs.end();
    m_packList->setCurrentRow(isListed ? static_cast<int>(holder - m_packs.begin()) : 0);
    if (isListed)
        m_tiles->setCurrentRow(static_cast<int>(holder->levels.indexOf(current)));
    takeSelection();
    m_tiles->setFocus();
}

void LevelPicker::takeSeveral(const QString &deed, const QString &note)
{
    setWindowTitle(tr("Choose Levels"));
    m_tiles->setSelectionMode(QAbstractItemView::MultiSelection);
    m_tiles->clearSelection();
    m_accept->setText(deed);
    m_note->setText(note);
    m_note->show();
}

void LevelPicker::showPack()
{
    const LevelPack &pack = m_packs[m_packList->currentRow()];
    m_tiles->clear();
    for (qsizetype count = 0; count < pack.levels.size(); ++count)
        (new QListWidgetItem(m_tiles))->setSizeHint(m_tiles->gridSize() - QSize(6, 6));
    if (m_tiles->selectionMode() == QAbstractItemView::SingleSelection)
        m_tiles->setCurrentRow(0);

    const auto work = [this, pack, theme = m_theme,
                       ratio = devicePixelRatio()](const Background::Job &job) {
        LevelReader reader;
        Thumbnails thumbnails;
        for (int row = 0; row < pack.levels.size() && !job.isStopped(); ++row) {
            const LevelSource &source = pack.levels[row];
            const Read<LevelFile> file = reader.load(source);
            QImage picture =
                file ? thumbnails.of(file->level, theme, pictureSize * ratio) : QImage();
            picture.setDevicePixelRatio(ratio);
            QString name = displayName(file ? file->level : Level(), source).simplified();
            name = pack.kind == LevelPack::Kind::Builtin ? translatedLevelText(name) : name;
            if (pack.hasOrder())
                name = tr("%L1. %2", "a level's number and name").arg(row + 1).arg(name);
            job.report([this, row, picture, name, tip = file ? name : describe(file.error())] {
                QListWidgetItem *item = m_tiles->item(row);
                QIcon figure =
                    picture.isNull() ? icon(Symbol::Error) : QIcon(QPixmap::fromImage(picture));
                if (!picture.isNull())
                    figure.addPixmap(QPixmap::fromImage(picture), QIcon::Selected);
                item->setIcon(figure);
                item->setText(name);
                item->setToolTip(asToolTip(tip));
            });
        }
        return true;
    };
    m_reading.start(work, [](bool) {});
}

void LevelPicker::takeSelection()
{
    m_chosen.clear();
    for (const QListWidgetItem *item : m_tiles->selectedItems())
        m_chosen.append(m_packs[m_packList->currentRow()].levels.value(m_tiles->row(item)));
    m_accept->setEnabled(!m_chosen.isEmpty());
}

void LevelPicker::askForFiles()
{
    QFileDialog dialog(this, windowTitle(), QFileInfo(m_chosen.value(0).path()).path(),
                       Sharing::levelFilter());
    dialog.setFileMode(m_note->isHidden() ? QFileDialog::ExistingFile : QFileDialog::ExistingFiles);
    if (dialog.exec() != Accepted)
        return;
    m_chosen.clear();
    for (const QString &path : dialog.selectedFiles())
        m_chosen.append(LevelSource::file(path));
    accept();
}

} // namespace beansnake
