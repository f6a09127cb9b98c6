#include "app/pages/browser/Keeping.h"

#include "app/library/LevelChoice.h"
#include "core/io/Background.h"
#include "core/ui/Messages.h"

#include <QDir>

namespace beansnake {

namespace {

QList<Level> levelsOf(const LevelPack &pack)
{
    QList<Level> levels;
    LevelReader reader;
    for (const LevelSource &source : pack.levels) {
        if (Read<LevelFile> file = reader.load(source)) {
            // Or it would be known by the name of its new file.
            if (file->level.name.trimmed().isEmpty() && !pack.isOwn())
                file->level.name = limited(LevelChoice{file->level, source}.title(), maxNameLength);
            levels.append(file->level);
        }
    }
    return levels;
}

/// Whether it is that pack, apart from levels that the user added.
bool holdsVersion(const LevelPack &own, const Pack &pack)
{
    QList<Level> levels = levelsOf(own);
    if (own.originals.size() == pack.levels.size())
        levels.removeIf([&pack](const Level &level) { return !pack.levels.contains(level); });
    return own.description == pack.description && levels == pack.levels;
}

} // namespace

void Keeping::keep(QWidget *window, const PackFolders &folders, const LevelPack &received,
                   const Done &done)
{
    const auto end = [window, done](bool isKept, const QString &news) {
        if (!news.isEmpty())
            showToast(window, news);
        if (done)
            done(isKept);
    };
    const auto carryOut = [window, folders, end](Plan plan) {
        if (plan.isThereAlready) {
            end(true, tr("“%1” is in My Levels already.").arg(plan.pack.name));
            return;
        }
        if (plan.pack.levels.isEmpty() || !askAboutNamesake(window, folders, plan)) {
            end(false, plan.pack.levels.isEmpty() ? tr("There is nothing to keep.") : QString());
            return;
        }
        const QString news =
            plan.leftOut > 0
                ? tr("“%1” is kept in My Levels, less %Ln level(s) that cannot be read.", nullptr,
                     plan.leftOut)
                : tr("“%1” is kept in My Levels.");
        const GoOn goOn = showProgress(window, tr("Keeping the levels…"), plan.pack.levels.size());
        runOnce(
            window, [folders, plan, goOn](const auto &) { return write(folders, plan, goOn); },
            [window, end, news = news.arg(plan.pack.name)](const PackFolders::Failure &error) {
                if (!error || error->code == cause::cancelled) {
                    end(!error, error ? describe(*error) : news);
                    return;
                }
                showWarning(window, tr("It could not be kept."), describe(*error));
                end(false, {});
            });
    };
    runOnce(
        window, [folders, received](const auto &) { return plan(folders, received); }, carryOut);
}

Keeping::Plan Keeping::plan(const PackFolders &folders, const LevelPack &received)
{
    Plan plan{{{received.title(), received.author, received.description}, levelsOf(received)},
              !received.hasOrder()};
    plan.leftOut = static_cast<int>(received.levels.size() - plan.pack.levels.size());
    if (plan.isSingle) {
        plan.isThereAlready =
            levelsOf(folders.at(folders.root())).contains(plan.pack.levels.value(0));
        return plan;
    }
    for (const LevelPack &own : folders.all().mid(1)) {
        // It may be one of those that "Keep Both" gave a number.
        if (!own.name.startsWith(limited(plan.pack.name, maxNameLength - 10))
            || own.author != plan.pack.author || own.isReplaced)
            continue;
        plan.isThereAlready = plan.isThereAlready || holdsVersion(own, plan.pack);
        if (own.name == plan.pack.name)
            plan.namesake = own.id;
    }
    // Loose codes have nothing to do with those of an earlier message.
    if (received.name.trimmed().isEmpty() && !plan.namesake.isEmpty() && !plan.isThereAlready) {
        plan.namesake.clear();
        plan.pack.name = folders.unusedName(plan.pack.name);
    }
    return plan;
}

bool Keeping::askAboutNamesake(QWidget *window, const PackFolders &folders, Plan &plan)
{
    if (plan.namesake.isEmpty())
        return true;
    LevelPack replaced{plan.pack};
    replaced.isReplaced = true;
    const auto answer = ask(
        window, tr("You have another version of “%1”.").arg(plan.pack.name),
        tr("Levels that you added or edited stay, and so do your stars for every level that plays as before. The others that it replaces move to “%1”.")
            .arg(replaced.title()),
        {{tr("&Update"), QMessageBox::AcceptRole},
         {tr("&Keep Both"), QMessageBox::ActionRole},
         {tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == QMessageBox::ActionRole) {
        plan.namesake.clear();
        plan.pack.name = folders.unusedName(plan.pack.name);
    }
    return answer != QMessageBox::RejectRole;
}

PackFolders::Failure Keeping::write(const PackFolders &folders, const Plan &plan, const GoOn &goOn)
{
    if (plan.isSingle) {
        const Read<LevelSource> added = folders.add(folders.root(), plan.pack.levels.first(), true);
        return added ? std::nullopt : std::optional(added.error());
    }
    const Read<QString> folder =
        plan.namesake.isEmpty() ? folders.create(plan.pack) : plan.namesake;
    if (!folder)
        return folder.error();
    PackFolders::Failure error = folders.fill(*folder, plan.pack, goOn);
    if (error && plan.namesake.isEmpty() && QDir(*folder).remove(PackFolders::indexName))
        QDir().rmdir(*folder);
    return error;
}

} // namespace beansnake
