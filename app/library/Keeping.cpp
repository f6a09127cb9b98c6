#include "app/library/Keeping.h"

#include "app/library/LevelChoice.h"
#include "core/io/Background.h"
#include "core/ui/Messages.h"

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
        runOnce(
            window, [folders, plan](const auto &) { return write(folders, plan); },
            [window, end, news = news.arg(plan.pack.name)](const PackFolders::Failure &error) {
                if (error)
                    showWarning(window, tr("It could not be kept."), describe(*error));
                end(!error, error ? QString() : news);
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
            || own.author != plan.pack.author)
            continue;
        plan.isThereAlready =
            plan.isThereAlready
            || (own.description == plan.pack.description && levelsOf(own) == plan.pack.levels);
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
    const auto answer = ask(
        window, tr("You have another version of “%1”.").arg(plan.pack.name),
        tr("Updating keeps your stars for every level that plays as before. The levels that it replaces move to the folder “%1” within the pack.")
            .arg(PackFolders::replacedFolder),
        {{tr("&Update"), QMessageBox::AcceptRole},
         {tr("&Keep Both"), QMessageBox::ActionRole},
         {tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == QMessageBox::ActionRole) {
        plan.namesake.clear();
        plan.pack.name = folders.unusedName(plan.pack.name);
    }
    return answer != QMessageBox::RejectRole;
}

PackFolders::Failure Keeping::write(const PackFolders &folders, const Plan &plan)
{
    if (plan.isSingle) {
        const Read<LevelSource> added = folders.add(folders.root(), plan.pack.levels.first(), true);
        return added ? std::nullopt : std::optional(added.error());
    }
    const Read<QString> folder =
        plan.namesake.isEmpty() ? folders.create(plan.pack) : plan.namesake;
    return folder ? folders.fill(*folder, plan.pack) : folder.error();
}

} // namespace beansnake
