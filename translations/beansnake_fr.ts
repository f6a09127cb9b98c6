<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AnalysisText</name>
    <message>
        <source>Only one order of the beans wins.</source>
        <translation>Un seul ordre des haricots permet de gagner.</translation>
    </message>
    <message>
        <source>Not sure: no other order of the beans was found.</source>
        <translation>Incertain&#xa0;: aucun autre ordre des haricots n’a été trouvé.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>Exactement %Ln ordre des haricots permet de gagner.</numerusform>
            <numerusform>Exactement %Ln ordres des haricots permettent de gagner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>Au moins %Ln ordre des haricots permet de gagner.</numerusform>
            <numerusform>Au moins %Ln ordres des haricots permettent de gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no pieces.</source>
        <translation>Le niveau n’a aucun élément.</translation>
    </message>
    <message>
        <source>Every piece changes the fewest moves.</source>
        <translation>Chaque élément change le minimum de coups.</translation>
    </message>
    <message>
        <source>Not sure: no piece was proved to change nothing.</source>
        <translation>Incertain&#xa0;: aucun élément ne s’est révélé inutile.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>%Ln élément peut être retiré sans changer le minimum de coups.</numerusform>
            <numerusform>%Ln éléments peuvent chacun être retirés sans changer le minimum de coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>Au moins %Ln élément peut être retiré sans changer le minimum de coups.</numerusform>
            <numerusform>Au moins %Ln éléments peuvent chacun être retirés sans changer le minimum de coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one of these changes makes it winnable:</source>
        <translation>Un seul de ces changements le rend gagnable&#xa0;:</translation>
    </message>
    <message>
        <source>No single change makes it winnable.</source>
        <translation>Aucun changement ne suffit à le rendre gagnable.</translation>
    </message>
    <message>
        <source>Not sure: no single change was found that makes it winnable.</source>
        <translation>Incertain&#xa0;: aucun changement trouvé ne suffit à le rendre gagnable.</translation>
    </message>
    <message>
        <source>No single change was found that makes the shortest win longer.</source>
        <translation>Aucun changement trouvé ne suffit à allonger la solution la plus courte.</translation>
    </message>
    <message>
        <source>These changes lengthen the shortest win most:</source>
        <translation>Ces changements allongent le plus la meilleure solution&#xa0;:</translation>
    </message>
    <message>
        <source>Of the changes tried, these lengthen the shortest win most:</source>
        <translation>Parmi les changements essayés, ceux-ci allongent le plus la meilleure solution&#xa0;:</translation>
    </message>
    <message>
        <source>Estimated difficulty: %L1 of %L2.</source>
        <translation>Difficulté estimée&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Par: %L1. Forced moves: %L2. Uses of pieces: %L3.</source>
        <translation>Par&#xa0;: %L1. Coups forcés&#xa0;: %L2. Éléments utilisés&#xa0;: %L3.</translation>
    </message>
    <message numerus="yes">
        <source>It can be lost unnoticed in %Ln move(s).</source>
        <translation>
            <numerusform>On peut perdre sans le voir en %Ln coup.</numerusform>
            <numerusform>On peut perdre sans le voir en %Ln coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) of the win offer such a mistake.</source>
        <translation>
            <numerusform>%Ln coup de la solution permet une telle erreur.</numerusform>
            <numerusform>%Ln coups de la solution permettent une telle erreur.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be lost in %Ln move(s), but it soon shows.</source>
        <translation>
            <numerusform>On peut perdre en %Ln coup, mais cela se voit vite.</numerusform>
            <numerusform>On peut perdre en %Ln coups, mais cela se voit vite.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trap was found.</source>
        <translation>Aucun piège n’a été trouvé.</translation>
    </message>
    <message>
        <source>Every win has two turns within %L1 ms.</source>
        <translation>Toute solution a deux virages en %L1 ms.</translation>
    </message>
    <message>
        <source>The calmest win found has turns %L1 ms apart.</source>
        <translation>La solution la plus calme trouvée a des virages à %L1 ms d’écart.</translation>
    </message>
    <message>
        <source>Turns can be %L1 ms or more apart.</source>
        <translation>Les virages peuvent être espacés de %L1 ms ou plus.</translation>
    </message>
</context>
<context>
    <name>AutoplayCommand</name>
    <message>
        <source>Seed %1: %5 Moves: %2, beans: %3, score: %4</source>
        <translation>Graine %1&#xa0;: %5 Coups&#xa0;: %2, haricots&#xa0;: %3, score&#xa0;: %4</translation>
    </message>
    <message>
        <source>Won: %1 of %2. Mean moves: %3</source>
        <translation>Victoires&#xa0;: %1 sur %2. Coups en moyenne&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The board is %L1 by %L2.</source>
        <translation>Le plateau fait %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Its edges wrap round.</source>
        <translation>Ses bords communiquent.</translation>
    </message>
    <message>
        <source>A bean adds %L1 to your length.</source>
        <translation>Un haricot t’allonge de %L1.</translation>
    </message>
    <message>
        <source>Length %L1, growing to %L2.</source>
        <translation>Longueur %L1, bientôt %L2.</translation>
    </message>
    <message>
        <source>Length %L1.</source>
        <translation>Longueur %L1.</translation>
    </message>
    <message>
        <source>Beans to go: %L1.</source>
        <translation>Haricots restants : %L1.</translation>
    </message>
    <message>
        <source>Score: %L1.</source>
        <translation>Score : %L1.</translation>
    </message>
    <message>
        <source>Moves so far: %L1.</source>
        <translation>Coups joués : %L1.</translation>
    </message>
    <message>
        <source>Up: %1.</source>
        <translation>En haut : %1.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>À droite : %1.</translation>
    </message>
    <message>
        <source>Down: %1.</source>
        <translation>En bas : %1.</translation>
    </message>
    <message>
        <source>Left: %1.</source>
        <translation>À gauche : %1.</translation>
    </message>
    <message>
        <source>Ahead: %1.</source>
        <translation>Devant : %1.</translation>
    </message>
    <message>
        <source>Further away: %L1 more.</source>
        <translation>Plus loin : encore %L1.</translation>
    </message>
    <message>
        <source>There are no beans or pieces.</source>
        <translation>Il n’y a ni haricots ni éléments.</translation>
    </message>
    <message>
        <source>%L1 up</source>
        <translation>%L1 en haut</translation>
    </message>
    <message>
        <source>%L1 down</source>
        <translation>%L1 en bas</translation>
    </message>
    <message>
        <source>%L1 left</source>
        <translation>%L1 à gauche</translation>
    </message>
    <message>
        <source>%L1 right</source>
        <translation>%L1 à droite</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Ici</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two distances</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1 : %2.</translation>
    </message>
    <message>
        <source>Row %L1.</source>
        <translation>Ligne %L1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln time(s).</source>
        <translation>
            <numerusform>%1, %Ln fois.</numerusform>
            <numerusform>%1, %Ln fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and beyond it %2</source>
        <translation>%1, et de l’autre côté %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free, then %1</source>
        <translation>
            <numerusform>%Ln libre, puis %1</numerusform>
            <numerusform>%Ln libres, puis %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <translation>%1, passage bloqué</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Steer to start</source>
        <translation>Choisis une direction</translation>
    </message>
    <message>
        <source>Press an arrow key to start</source>
        <translation>Appuie sur une flèche pour partir</translation>
    </message>
    <message>
        <source>Press a steering key to start</source>
        <translation>Appuie sur une direction pour partir</translation>
    </message>
    <message>
        <source>Gentle: the snake waits at obstacles, and sets no high score.</source>
        <translation>Mode doux&#xa0;: le serpent attend devant les obstacles, sans record possible.</translation>
    </message>
    <message>
        <source>Your settings change this level. %1</source>
        <translation>Tes réglages modifient ce niveau. %1</translation>
    </message>
    <message>
        <source>With another goal or other edges, a win earns no stars.</source>
        <translation>Avec un autre but ou d’autres bords, gagner ne rapporte pas d’étoile.</translation>
    </message>
    <message>
        <source>Play as designed</source>
        <translation>Jouer l’original</translation>
    </message>
    <message>
        <source>Your goal setting is skipped here, as it would cause this: %1</source>
        <translation>Ton réglage du but est ignoré ici, car il poserait ce problème&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your edges setting is skipped here, as it would cause this: %1</source>
        <translation>Ton réglage des bords est ignoré ici, car il poserait ce problème&#xa0;: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>Aucune solution trouvée</translation>
    </message>
    <message>
        <source>The autopilot is playing</source>
        <translation>Le pilote auto joue</translation>
    </message>
    <message>
        <source>Press %1 or steer to take over, or %2 to fast-forward.</source>
        <translation>Appuie sur %1 ou une direction pour prendre la main, ou sur %2 pour accélérer.</translation>
    </message>
    <message>
        <source>The autopilot sees no way to win from here</source>
        <translation>Le pilote auto ne voit pas comment gagner d’ici</translation>
    </message>
    <message>
        <source>Looking for a way to win from here.</source>
        <translation>Recherche d’un moyen de gagner d’ici.</translation>
    </message>
    <message>
        <source>No way to win was found</source>
        <translation>Aucun moyen de gagner trouvé</translation>
    </message>
    <message>
        <source>There may still be one.</source>
        <translation>Il en existe peut-être un.</translation>
    </message>
    <message>
        <source>Bump! Steer to go on.</source>
        <translation>Boum&#xa0;! Change de direction.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Your game is as you left it</source>
        <translation>Ta partie t’attend</translation>
    </message>
    <message>
        <source>Press %1 to go on, or %2 to restart.</source>
        <translation>Appuie sur %1 pour reprendre, ou sur %2 pour recommencer.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>Défier ton record</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Prendre la main</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Pilote auto</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Prépare-toi</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>Rejoins le terrier pour gagner.</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>Mange tous les haricots, puis rejoins le terrier.</translation>
    </message>
    <message>
        <source>Eat and grow for as long as you can.</source>
        <translation>Mange et grandis le plus longtemps possible.</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>Mange un haricot pour gagner.</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Mange %Ln haricot pour gagner.</numerusform>
            <numerusform>Mange les %Ln haricots pour gagner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Mange %Ln haricot pour gagner.</numerusform>
            <numerusform>Mange %Ln haricots pour gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>But&#xa0;: %1</translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation>Bords&#xa0;: %1</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Vitesse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Speed-up: %1</source>
        <translation>Accélération&#xa0;: %1</translation>
    </message>
    <message>
        <source>Press %1 or %2 to go on.</source>
        <translation>Appuie sur %1 ou %2 pour reprendre.</translation>
    </message>
    <message>
        <source>Press %1 to take the restart back.</source>
        <translation>Appuie sur %1 pour revenir à la partie d’avant.</translation>
    </message>
    <message>
        <source>Steer to go on, or press %1 to restart.</source>
        <translation>Choisis une direction pour continuer, ou appuie sur %1 pour recommencer.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Puzzle</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Temps réel</translation>
    </message>
    <message>
        <source>Go up next</source>
        <translation>Maintenant, en haut</translation>
    </message>
    <message>
        <source>Go right next</source>
        <translation>Maintenant, à droite</translation>
    </message>
    <message>
        <source>Go down next</source>
        <translation>Maintenant, en bas</translation>
    </message>
    <message>
        <source>Go left next</source>
        <translation>Maintenant, à gauche</translation>
    </message>
    <message numerus="yes">
        <source>It was lost %Ln move(s) ago</source>
        <translation>
            <numerusform>C’est perdu depuis %Ln coup</numerusform>
            <numerusform>C’est perdu depuis %Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Press %1 to go back to there. That is free.</source>
        <translation>Appuie sur %1 pour y revenir. C’est gratuit.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Y revenir</translation>
    </message>
    <message>
        <source>This level cannot be won</source>
        <translation>Ce niveau ne peut pas être gagné</translation>
    </message>
    <message>
        <source>That was free. %1 again shows what to do next, but then a win earns one star.</source>
        <translation>C’était gratuit. %1 à nouveau montre quoi faire, mais la victoire ne vaut alors qu’une étoile.</translation>
    </message>
    <message>
        <source>%1 again shows what to do next.</source>
        <translation>%1 à nouveau montre quoi faire.</translation>
    </message>
    <message>
        <source>Eat this bean next</source>
        <translation>Mange ensuite ce haricot</translation>
    </message>
    <message>
        <source>It is marked on the board. %1 again shows the moves.</source>
        <translation>C’est marqué sur le plateau. %1 à nouveau montre les coups.</translation>
    </message>
    <message numerus="yes">
        <source>You can win in %Ln more move(s).</source>
        <translation>
            <numerusform>Tu peux gagner en %Ln coup.</numerusform>
            <numerusform>Tu peux gagner en %Ln coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>Un serpent ne recule pas.</translation>
    </message>
    <message>
        <source>The tail stays put while you grow.</source>
        <translation>La queue ne bouge pas quand tu grandis.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Ton propre corps bloque le passage.</translation>
    </message>
    <message>
        <source>The way out of the portal is blocked.</source>
        <translation>La sortie du portail est bloquée.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>Le plateau s’arrête là.</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>Un mur bloque le passage.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message>
        <source>Edge</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Obscurité</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, sur %2</translation>
    </message>
    <message>
        <source>%1, open</source>
        <translation>%1, accès ouvert</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1, verrouillée</translation>
    </message>
    <message>
        <source>%1, shut</source>
        <translation>%1, accès fermé</translation>
    </message>
    <message>
        <source>column %L1, row %L2</source>
        <translation>colonne %L1, ligne %L2</translation>
    </message>
    <message>
        <source>%1. At %2.</source>
        <translation>%1. En %2.</translation>
    </message>
    <message>
        <source>Start facing up</source>
        <translation>Départ vers le haut</translation>
    </message>
    <message>
        <source>Start facing right</source>
        <translation>Départ vers la droite</translation>
    </message>
    <message>
        <source>Start facing down</source>
        <translation>Départ vers le bas</translation>
    </message>
    <message>
        <source>Start facing left</source>
        <translation>Départ vers la gauche</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>Flèche vers le haut</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>Flèche vers la droite</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>Flèche vers le bas</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>Flèche vers la gauche</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Haricot</translation>
    </message>
    <message>
        <source>Portal %L1</source>
        <translation>Portail %L1</translation>
    </message>
    <message>
        <source>%1, joined to %2</source>
        <translation>%1, mène à %2</translation>
    </message>
    <message>
        <source>Head facing up</source>
        <translation>Tête vers le haut</translation>
    </message>
    <message>
        <source>Head facing right</source>
        <translation>Tête vers la droite</translation>
    </message>
    <message>
        <source>Head facing down</source>
        <translation>Tête vers le bas</translation>
    </message>
    <message>
        <source>Head facing left</source>
        <translation>Tête vers la gauche</translation>
    </message>
    <message numerus="yes">
        <source>Tail, free in %Ln move(s)</source>
        <translation>
            <numerusform>Queue, libre dans %Ln coup</numerusform>
            <numerusform>Queue, libre dans %Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Body, free in %Ln move(s)</source>
        <translation>
            <numerusform>Corps, libre dans %Ln coup</numerusform>
            <numerusform>Corps, libre dans %Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold, for %Ln more move(s)</source>
        <translation>
            <numerusform>Or, pour encore %Ln coup</numerusform>
            <numerusform>Or, pour encore %Ln coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the game. The options hold for this run only.</source>
        <translation>Ouvre le jeu. Les options ne valent que pour ce lancement.</translation>
    </message>
    <message>
        <source>Opens the level editor.</source>
        <translation>Ouvre l’éditeur de niveaux.</translation>
    </message>
    <message>
        <source>Lists each level&apos;s problems.</source>
        <translation>Liste les problèmes de chaque niveau.</translation>
    </message>
    <message>
        <source>Plays the moves (U, D, L, R) on a level, or plays a replay.</source>
        <translation>Joue les coups (U, D, L, R) sur un niveau, ou lit un replay.</translation>
    </message>
    <message>
        <source>Decides whether all the beans can be eaten, and in how few moves.</source>
        <translation>Détermine si tous les haricots peuvent être mangés, et en combien de coups au minimum.</translation>
    </message>
    <message>
        <source>Looks for a round through every open cell.</source>
        <translation>Cherche un circuit passant par toutes les cases libres.</translation>
    </message>
    <message>
        <source>Lets the autopilot play.</source>
        <translation>Fait jouer le pilote auto.</translation>
    </message>
    <message>
        <source>Writes the levels as one pack, in that order.</source>
        <translation>Réunit les niveaux en un pack, dans cet ordre.</translation>
    </message>
    <message>
        <source>Writes a new puzzle, or that of a day.</source>
        <translation>Écrit un nouveau puzzle, ou celui d’un jour donné.</translation>
    </message>
    <message>
        <source>Lists the built-in levels, or those of a pack.</source>
        <translation>Liste les niveaux intégrés, ou ceux d’un pack.</translation>
    </message>
    <message>
        <source>There is no command “%1”, and the game opens only one file.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas, et le jeu n’ouvre qu’un seul fichier.</translation>
    </message>
    <message>
        <source>Wrong number of files. The form is: %1</source>
        <translation>Nombre de fichiers incorrect. Syntaxe&#xa0;: %1</translation>
    </message>
    <message>
        <source>The option “%1” does not belong here. The form is: %2</source>
        <translation>L’option «&#xa0;%1&#xa0;» n’a pas sa place ici. Syntaxe&#xa0;: %2</translation>
    </message>
    <message>
        <source>Give --seed or --date, not both.</source>
        <translation>Indique --seed ou --date, pas les deux.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 attend %2, pas «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Beansnake, a Snake game.</source>
        <translation>Beansnake, un jeu de Snake.</translation>
    </message>
    <message>
        <source>FILE is a level file in any known format, a share code, builtin:ID for a built-in level, or PACK#N for a level of a pack.</source>
        <translation>FILE est un fichier de niveau dans un format connu, un code de partage, builtin:ID pour un niveau intégré, ou PACK#N pour un niveau d’un pack.</translation>
    </message>
    <message>
        <source>--json prints one JSON object a line. --lang %1 chooses the language.</source>
        <translation>--json affiche un objet JSON par ligne. --lang %1 choisit la langue.</translation>
    </message>
    <message>
        <source>--help shows this text, and --version the version.</source>
        <translation>--help affiche ce texte, et --version la version.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the level has an error or cannot be won, 2 a bad call or an unreadable file, 3 the budget was spent without an answer.</source>
        <translation>Code de sortie&#xa0;: 0 tout va bien, 1 niveau erroné ou impossible à gagner, 2 appel incorrect ou fichier illisible, 3 budget épuisé sans réponse.</translation>
    </message>
    <message>
        <source>-o and --record replace a level or a pack only with --force.</source>
        <translation>-o et --record ne remplacent un niveau ou un pack qu’avec --force.</translation>
    </message>
    <message>
        <source>Finds other ways to win, needed pieces, forced orders, fixes and the difficulty.</source>
        <translation>Cherche d’autres solutions, les éléments nécessaires, les ordres imposés, des corrections et la difficulté.</translation>
    </message>
    <message>
        <source>Writes a level, a pack or a replay as clean JSON, a share code, a web page that plays it, a GIF or a picture.</source>
        <translation>Écrit un niveau, un pack ou un replay en JSON propre, en code, en page web jouable, en GIF ou en image.</translation>
    </message>
    <message>
        <source>A picture needs a file: name one with -o.</source>
        <translation>Une image a besoin d’un fichier&#xa0;: indique-le avec -o.</translation>
    </message>
    <message>
        <source>Plays versus rounds. SEAT is easy, normal, hard, master, or run:COMMAND for your own program.</source>
        <translation>Joue des manches de Versus. SEAT vaut easy, normal, hard, master, ou run:COMMAND pour ton propre programme.</translation>
    </message>
    <message>
        <source>A match needs --seat two to four times.</source>
        <translation>Un match demande --seat deux à quatre fois.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The output could not be written.</source>
        <translation>Impossible d’écrire la sortie.</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1&#xa0;: aucun problème</translation>
    </message>
    <message>
        <source>%1: error: %2 [%3]</source>
        <translation>%1&#xa0;: erreur&#xa0;: %2 [%3]</translation>
    </message>
    <message>
        <source>%1: warning: %2 [%3]</source>
        <translation>%1&#xa0;: avertissement&#xa0;: %2 [%3]</translation>
    </message>
</context>
<context>
    <name>CourseText</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln essai</numerusform>
            <numerusform>%Ln essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Beansnake&apos;s daily run, %1</source>
        <translation>Course du jour de Beansnake, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) in %1</source>
        <translation>
            <numerusform>%Ln haricot en %1</numerusform>
            <numerusform>%Ln haricots en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crashed after %Ln bean(s)</source>
        <translation>
            <numerusform>Collision après %Ln haricot</numerusform>
            <numerusform>Collision après %Ln haricots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawCommand</name>
    <message>
        <source>A classic level has no solution to show. Give a replay of it.</source>
        <translation>Un niveau classique n’a pas de solution à montrer. Indique un replay.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Drawing</source>
        <translation>le dessin</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>le gommage</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>le déplacement</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>la coupe</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>le collage</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>le retournement</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>la rotation</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>la nouvelle taille</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>la bordure</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>l’effacement</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>le semis</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>la génération</translation>
    </message>
    <message>
        <source>Property Change</source>
        <translation>le changement de propriété</translation>
    </message>
    <message>
        <source>Solution Change</source>
        <translation>le changement de solution</translation>
    </message>
    <message>
        <source>Suggested Change</source>
        <translation>le changement suggéré</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>le rechargement</translation>
    </message>
</context>
<context>
    <name>FileErrorText</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>la fin du fichier</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>«&#xa0;%1&#xa0;» (%2)</translation>
    </message>
    <message>
        <source>“%1” or “%2”</source>
        <translation>«&#xa0;%1&#xa0;» ou «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>”, “</source>
        <comment>between quoted words</comment>
        <translation>&#xa0;», «&#xa0;</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>There is no such built-in level. “beansnake levels” lists them.</source>
        <translation>Ce niveau intégré n’existe pas. «&#xa0;beansnake levels&#xa0;» en donne la liste.</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device, not a file.</source>
        <translation>C’est un dossier, un tube ou un périphérique, pas un fichier.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Impossible d’écrire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Le fichier dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>The file is empty, or holds only comments.</source>
        <translation>Le fichier est vide, ou ne contient que des commentaires.</translation>
    </message>
    <message>
        <source>The text is cut off or in another encoding, such as GBK or Windows-1252. Save it as UTF-8.</source>
        <translation>Le texte est tronqué ou dans un autre encodage, comme GBK ou Windows-1252. Enregistre-le en UTF-8.</translation>
    </message>
    <message>
        <source>Broken JSON: expected a value, but found %1.</source>
        <translation>JSON incorrect&#xa0;: %1 au lieu d’une valeur.</translation>
    </message>
    <message>
        <source>Broken JSON: expected a key in straight double quotes, but found %1.</source>
        <translation>JSON incorrect&#xa0;: %1 au lieu d’une clé entre guillemets doubles droits.</translation>
    </message>
    <message>
        <source>Broken JSON: expected %1, but found %2.</source>
        <translation>JSON incorrect&#xa0;: il faudrait %1, pas %2.</translation>
    </message>
    <message>
        <source>Broken JSON: expected the end of the file, but found %1.</source>
        <translation>JSON incorrect&#xa0;: %1 au lieu de la fin du fichier.</translation>
    </message>
    <message>
        <source>Broken JSON: this text has no closing quote on its line.</source>
        <translation>JSON incorrect&#xa0;: ce texte n’a pas de guillemet fermant sur sa ligne.</translation>
    </message>
    <message>
        <source>Broken JSON: this comment is never closed.</source>
        <translation>JSON incorrect&#xa0;: ce commentaire n’est jamais fermé.</translation>
    </message>
    <message>
        <source>Broken JSON: a control character or a wrong backslash escape in a text.</source>
        <translation>JSON incorrect&#xa0;: caractère de contrôle ou mauvaise séquence d’échappement dans un texte.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>Le JSON est imbriqué sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>La clé «&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Il manque la clé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Expected a JSON object, which begins with “{”.</source>
        <translation>Il faut un objet JSON, qui commence par «&#xa0;{&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” needs text in double quotes, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» attend du texte entre guillemets doubles, pas %2.</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste entre crochets, pas %2.</translation>
    </message>
    <message>
        <source>Each entry of “%1” must be a list of two numbers, not %2.</source>
        <translation>Chaque entrée de «&#xa0;%1&#xa0;» doit être une liste de deux nombres, pas %2.</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être %2, pas %3.</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, not %4.</source>
        <translation>«&#xa0;%1&#xa0;» attend un entier de %2 à %3, pas %4.</translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation>«&#xa0;%1&#xa0;» dépasse %2 caractères.</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be %2, not %3.</source>
        <translation>Le nombre d’entrées de «&#xa0;%1&#xa0;» doit être %2, pas %3.</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be from %2 to %3, not %4.</source>
        <translation>Le nombre d’entrées de «&#xa0;%1&#xa0;» doit aller de %2 à %3, pas %4.</translation>
    </message>
    <message>
        <source>“%1” holds %2 twice.</source>
        <translation>«&#xa0;%1&#xa0;» contient deux fois %2.</translation>
    </message>
    <message>
        <source>The level has fewer starts than there are players.</source>
        <translation>Le niveau a moins de départs qu’il n’y a de joueurs.</translation>
    </message>
    <message>
        <source>The level has pieces, which are for solo play only.</source>
        <translation>Le niveau contient des éléments, réservés au jeu en solo.</translation>
    </message>
    <message>
        <source>This is a replay, not a level.</source>
        <translation>C’est un replay, pas un niveau.</translation>
    </message>
    <message>
        <source>This is a pack, not a level. With #1 after its name, it is the pack&apos;s first level.</source>
        <translation>C’est un pack, pas un niveau. Ajoute #1 à son nom pour désigner son premier niveau.</translation>
    </message>
    <message>
        <source>The pack has no level %1: its levels are 1 to %2.</source>
        <translation>Le pack n’a pas de niveau %1&#xa0;: ses niveaux vont de 1 à %2.</translation>
    </message>
    <message>
        <source>This is not a pack.</source>
        <translation>Ce n’est pas un pack.</translation>
    </message>
    <message>
        <source>This is JSON, but not a Beansnake level: it has no “map”.</source>
        <translation>C’est du JSON, mais pas un niveau Beansnake&#xa0;: il manque «&#xa0;map&#xa0;».</translation>
    </message>
    <message>
        <source>The file has “version” %1, so it needs a newer Beansnake.</source>
        <translation>Le fichier indique «&#xa0;version&#xa0;» %1&#xa0;: il faut un Beansnake plus récent.</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 rows, not %3.</source>
        <translation>«&#xa0;map&#xa0;» doit avoir de %1 à %2 lignes, pas %3.</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 columns, not %3.</source>
        <translation>«&#xa0;map&#xa0;» doit avoir de %1 à %2 colonnes, pas %3.</translation>
    </message>
    <message>
        <source>Row %1 of “map” has a length of %2, but row 1 has %3.</source>
        <translation>La ligne %1 de «&#xa0;map&#xa0;» a une longueur de %2, contre %3 pour la ligne 1.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of “map” holds %3. A map is made of these characters: %4</source>
        <translation>La ligne %1, colonne %2 de «&#xa0;map&#xa0;» contient %3. Une carte se compose de ces caractères&#xa0;: %4</translation>
    </message>
    <message>
        <source>Move %1 of “%2” is %3. Moves are U, D, L and R.</source>
        <translation>Le coup %1 de «&#xa0;%2&#xa0;» est %3. Les coups sont U, D, L et R.</translation>
    </message>
    <message>
        <source>Entry %1 of “spawns”, [%2, %3], is not a free open cell.</source>
        <translation>L’entrée %1 de «&#xa0;spawns&#xa0;», [%2, %3], n’est pas une case libre et inoccupée.</translation>
    </message>
    <message>
        <source>“spawns” runs out: new bean number %1 has no entry.</source>
        <translation>«&#xa0;spawns&#xa0;» est épuisé&#xa0;: le nouveau haricot numéro %1 n’a pas d’entrée.</translation>
    </message>
    <message>
        <source>This is not a level in a known format: Beansnake&apos;s JSON or share code, GNOME Nibbles, nSnake, a Google Snake code, or rows of map characters.</source>
        <translation>Ce n’est pas un niveau dans un format connu&#xa0;: JSON ou code de partage Beansnake, GNOME Nibbles, nSnake, code Google Snake ou lignes de caractères de carte.</translation>
    </message>
    <message>
        <source>The share code is cut off or was altered. Copy all of it again.</source>
        <translation>Le code de partage est tronqué ou a été modifié. Recopie-le en entier.</translation>
    </message>
    <message>
        <source>The share code was altered or cut: its checksum does not match. Copy all of it again.</source>
        <translation>Le code de partage a été modifié ou tronqué&#xa0;: sa somme de contrôle est fausse. Recopie-le en entier.</translation>
    </message>
    <message>
        <source>The text holds more than %1 share codes.</source>
        <translation>Le texte contient plus de %1 codes de partage.</translation>
    </message>
    <message>
        <source>The share code has version %1, so it was altered or needs a newer Beansnake.</source>
        <translation>Le code de partage est en version %1&#xa0;: il a été modifié ou demande un Beansnake plus récent.</translation>
    </message>
    <message>
        <source>A GNOME Nibbles level cannot hold %1.</source>
        <translation>Un niveau GNOME Nibbles ne peut pas contenir %1.</translation>
    </message>
    <message>
        <source>This nSnake level has a line “start”, but no line “end” after it.</source>
        <translation>Ce niveau nSnake a une ligne «&#xa0;start&#xa0;», mais pas de ligne «&#xa0;end&#xa0;» ensuite.</translation>
    </message>
    <message>
        <source>“%1” is not a cell of a Google Snake code, such as W3,4.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une case de code Google Snake, comme W3,4.</translation>
    </message>
    <message>
        <source>“%1” lies outside the board.</source>
        <translation>«&#xa0;%1&#xa0;» est hors du plateau.</translation>
    </message>
    <message>
        <source>The level was imported from this file, which is never overwritten. Choose another name.</source>
        <translation>Le niveau a été importé de ce fichier, qui n’est jamais écrasé. Choisis un autre nom.</translation>
    </message>
    <message>
        <source>It was cancelled, and nothing has changed.</source>
        <translation>L’opération a été annulée, et rien n’a changé.</translation>
    </message>
    <message>
        <source>It could not be moved to the trash, so it is still there.
%1</source>
        <translation>La mise à la corbeille a échoué&#xa0;: il est donc toujours là.
%1</translation>
    </message>
    <message>
        <source>This picture holds no level. Only Beansnake&apos;s own PNGs do, and a chat program may strip it: ask for the picture as a file, or for the code.</source>
        <translation>Cette image ne contient aucun niveau. Seuls les PNG de Beansnake en ont un, et une messagerie peut le retirer&#xa0;: demande l’image en fichier, ou le code.</translation>
    </message>
    <message>
        <source>This picture is cut off or damaged.</source>
        <translation>Cette image est tronquée ou abîmée.</translation>
    </message>
</context>
<context>
    <name>Film</name>
    <message>
        <source>Speed %1×</source>
        <translation>Vitesse %1×</translation>
    </message>
    <message>
        <source>Snake %L1 wins</source>
        <translation>Le serpent %L1 gagne</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Beans: %1</source>
        <translation>Haricots&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s)</source>
        <translation>
            <numerusform>Gagné en %Ln coup</numerusform>
            <numerusform>Gagné en %Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln haricot</numerusform>
            <numerusform>%Ln haricots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <comment>seconds</comment>
        <translation>%L1&#xa0;s</translation>
    </message>
</context>
<context>
    <name>Flaws</name>
    <message>
        <source>It cannot be won.</source>
        <translation>Il n’est pas gagnable.</translation>
    </message>
    <message>
        <source>No way to win it was found.</source>
        <translation>Aucun moyen de le gagner n’a été trouvé.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>Nibbles levels have 92 columns and 66 rows. This one does not, so part of it may be missing.</source>
        <translation>Les niveaux Nibbles ont 92 colonnes et 66 lignes. Pas celui-ci&#xa0;: il en manque peut-être une partie.</translation>
    </message>
    <message>
        <source>Two-way warps became portals of one cell.</source>
        <translation>Les téléporteurs à double sens sont devenus des portails d’une case.</translation>
    </message>
    <message>
        <source>One-way and random warps became floor.</source>
        <translation>Les téléporteurs à sens unique ou aléatoires sont devenus du sol.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” is not kept.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» du fichier n’est pas conservé.</translation>
    </message>
    <message>
        <source>Lines that are neither a key nor the map were skipped, the first being line %1.</source>
        <translation>Les lignes qui ne sont ni une clé ni la carte ont été ignorées, à commencer par la ligne %1.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” was too long, and is cut short.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» du fichier, trop long, a été raccourci.</translation>
    </message>
    <message>
        <source>The outer ring is all wall, as it is in nSnake.</source>
        <translation>Le pourtour est entièrement muré, comme dans nSnake.</translation>
    </message>
    <message>
        <source>The outer ring was dropped and the edges wrap, since part of the floor is only reached that way.</source>
        <translation>Le pourtour a été retiré et les bords sont ouverts, car une partie du sol n’est accessible qu’ainsi.</translation>
    </message>
    <message>
        <source>Short rows were filled up with floor.</source>
        <translation>Les lignes trop courtes ont été complétées avec du sol.</translation>
    </message>
    <message>
        <source>Rows longer than the first were cut to its length.</source>
        <translation>Les lignes plus longues que la première ont été coupées à sa longueur.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) became floor.</source>
        <translation>
            <numerusform>%Ln caisse est devenue du sol.</numerusform>
            <numerusform>%Ln caisses sont devenues du sol.</numerusform>
        </translation>
    </message>
    <message>
        <source>Things that Beansnake does not have became floor: %1</source>
        <translation>Ce qui n’existe pas dans Beansnake est devenu du sol&#xa0;: %1</translation>
    </message>
    <message>
        <source>Some cells are given twice, and the later entry counts.</source>
        <translation>Certaines cases figurent deux fois&#xa0;: c’est la dernière entrée qui compte.</translation>
    </message>
    <message>
        <source>There was no snake, so it starts where it has the longest way ahead.</source>
        <translation>Il n’y avait pas de serpent&#xa0;: il part donc là où il a le plus de champ devant lui.</translation>
    </message>
    <message>
        <source>There were several snakes, and only the first is kept.</source>
        <translation>Il y avait plusieurs serpents&#xa0;: seul le premier est conservé.</translation>
    </message>
    <message>
        <source>There are several codes, and only the first was read.</source>
        <translation>Il y a plusieurs codes&#xa0;: seul le premier a été lu.</translation>
    </message>
    <message>
        <source>The snake starts coiled on its head&apos;s cell, and uncoils to the length drawn.</source>
        <translation>Le serpent part enroulé sur la case de sa tête, puis se déroule jusqu’à la longueur dessinée.</translation>
    </message>
    <message>
        <source>Locks became doors. An opened door is floor, and does not turn into a bean.</source>
        <translation>Les serrures sont devenues des portes. Une porte ouverte est du sol, et ne se change pas en haricot.</translation>
    </message>
    <message>
        <source>Arrows stay on the board, and are not used up once crossed.</source>
        <translation>Les flèches restent sur le plateau et ne disparaissent pas une fois franchies.</translation>
    </message>
    <message>
        <source>Some cells have further fields, which were ignored.</source>
        <translation>Certaines cases ont des champs en plus, qui ont été ignorés.</translation>
    </message>
    <message>
        <source>The “&gt;” of a quoted reply was taken off each row.</source>
        <translation>Le «&#xa0;&gt;&#xa0;» de citation a été retiré de chaque ligne.</translation>
    </message>
    <message>
        <source>The first line only gives the map&apos;s size, and is no row.</source>
        <translation>La première ligne ne donne que la taille de la carte et n’en fait pas partie.</translation>
    </message>
    <message>
        <source>The spaces between the cells were left out.</source>
        <translation>Les espaces entre les cases ont été ignorés.</translation>
    </message>
    <message>
        <source>Tabs were read as the borders between cells, and empty cells as floor.</source>
        <translation>Les tabulations ont été lues comme des limites de cases, et les cases vides comme du sol.</translation>
    </message>
    <message>
        <source>Each “X” was read as a wall.</source>
        <translation>Chaque «&#xa0;X&#xa0;» a été lu comme un mur.</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>“%1” is in My Levels already.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà dans Mes niveaux.</translation>
    </message>
    <message>
        <source>There is nothing to keep.</source>
        <translation>Il n’y a rien à garder.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is kept in My Levels, less %Ln level(s) that cannot be read.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» est gardé dans Mes niveaux, sauf %Ln niveau illisible.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» est gardé dans Mes niveaux, sauf %Ln niveaux illisibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is kept in My Levels.</source>
        <translation>«&#xa0;%1&#xa0;» est gardé dans Mes niveaux.</translation>
    </message>
    <message>
        <source>It could not be kept.</source>
        <translation>Impossible de le garder.</translation>
    </message>
    <message>
        <source>You have another version of “%1”.</source>
        <translation>Tu as une autre version de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>&amp;Mettre à jour</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Garder les deux</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Keeping the levels…</source>
        <translation>Enregistrement des niveaux…</translation>
    </message>
    <message>
        <source>Levels that you added or edited stay, and so do your stars for every level that plays as before. The others that it replaces move to “%1”.</source>
        <translation>Les niveaux que tu as ajoutés ou modifiés restent, comme tes étoiles pour chaque niveau qui se joue comme avant. Les autres niveaux remplacés vont dans «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Pause and go on</source>
        <translation>Pause et reprise</translation>
    </message>
    <message>
        <source>Pause, or play again</source>
        <translation>Pause, ou rejouer</translation>
    </message>
    <message>
        <source>Restart, while at rest</source>
        <translation>Recommencer, à l’arrêt</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Undo or rewind</source>
        <translation>Annuler ou rembobiner</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Voir le replay</translation>
    </message>
    <message>
        <source>Autopilot on and off</source>
        <translation>Pilote auto ou manuel</translation>
    </message>
    <message>
        <source>Fast-forward the autopilot</source>
        <translation>Accélérer le pilote auto</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus vite</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Moins vite</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Vitesse de départ</translation>
    </message>
    <message>
        <source>Up, in set %1</source>
        <translation>Haut, groupe %1</translation>
    </message>
    <message>
        <source>Right, in set %1</source>
        <translation>Droite, groupe %1</translation>
    </message>
    <message>
        <source>Down, in set %1</source>
        <translation>Bas, groupe %1</translation>
    </message>
    <message>
        <source>Left, in set %1</source>
        <translation>Gauche, groupe %1</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Pavé num.</translation>
    </message>
    <message>
        <source>Explore with a cursor</source>
        <translation>Explorer au curseur</translation>
    </message>
    <message>
        <source>Speak the pieces</source>
        <translation>Lire les éléments</translation>
    </message>
    <message>
        <source>Speak the position</source>
        <translation>Lire la position</translation>
    </message>
</context>
<context>
    <name>KeyStroke</name>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this catalogue&apos;s own language, as its speakers write it.</extracomment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Gold is worth 50 to 150 points: the sooner, the more. It does not make you grow.</source>
        <translation>L’or vaut de 50 à 150 points&#xa0;: plus tu fais vite, plus il rapporte. Il ne fait pas grandir.</translation>
    </message>
    <message>
        <source>After every few beans, a new wall sprouts.</source>
        <translation>Au bout de quelques haricots, un nouveau mur pousse.</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Mange et grandis</translation>
    </message>
    <message>
        <source>Each bean scores 10 points, and up to 40 more if you are quick.</source>
        <translation>Chaque haricot rapporte 10 points, et jusqu’à 40 de plus si tu es rapide.</translation>
    </message>
    <message>
        <source>Do not crash</source>
        <translation>Ne te cogne pas</translation>
    </message>
    <message>
        <source>Keep clear of walls, solid edges and your own body.</source>
        <translation>Évite les murs, les bords fermés et ton propre corps.</translation>
    </message>
    <message>
        <source>Win stars</source>
        <translation>Gagne des étoiles</translation>
    </message>
    <message>
        <source>Some levels are won by eating every bean, and few moves earn up to three stars. In the classic game new beans keep coming.</source>
        <translation>Certains niveaux se gagnent en mangeant tous les haricots, et y arriver en peu de coups rapporte jusqu’à trois étoiles. En partie classique, il en vient toujours de nouveaux.</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Bords ouverts</translation>
    </message>
    <message>
        <source>Wrapping edges lead to the opposite side.</source>
        <translation>Les bords ouverts mènent au côté opposé.</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Prends ton temps</translation>
    </message>
    <message>
        <source>In a puzzle a blocked move is only a bump, and undo is free. The Gentle setting does the same for timed games.</source>
        <translation>Dans un puzzle, un coup bloqué n’est qu’un petit choc, et annuler est gratuit. Le mode doux fait de même pour les parties en temps réel.</translation>
    </message>
    <message>
        <source>Read the numbers</source>
        <translation>Lis les nombres</translation>
    </message>
    <message>
        <source>A number on a bean is how much it adds. A number on the tail is how many moves it stays put.</source>
        <translation>Le nombre sur un haricot dit combien il ajoute. Celui sur la queue, combien de coups elle reste en place.</translation>
    </message>
    <message>
        <source>Go into a portal, and you come out beyond its twin, heading the same way.</source>
        <translation>Entre dans un portail et tu ressors derrière son jumeau, dans le même sens.</translation>
    </message>
    <message>
        <source>In versus play each round gives a point for every snake that you leave behind, and the most points take the match.</source>
        <translation>En Versus, chaque manche rapporte un point par serpent que tu devances, et le plus grand total remporte le match.</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Custom Game</source>
        <translation>Partie perso</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Import&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · Niveau %2</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Ouvert</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Puzzle du jour</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzzle %1</translation>
    </message>
    <message>
        <source>Difficulty %L1 of %L2</source>
        <translation>Difficulté %L1 sur %L2</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Course du jour</translation>
    </message>
    <message>
        <source>%L1 at once</source>
        <comment>beans</comment>
        <translation>%L1 à la fois</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Vitesse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fill the Board</source>
        <translation>Plateau complet</translation>
    </message>
    <message>
        <source>Sprint to %L1</source>
        <translation>Sprint à %L1</translation>
    </message>
</context>
<context>
    <name>LevelPack</name>
    <message>
        <source>My Levels</source>
        <translation>Mes niveaux</translation>
    </message>
    <message>
        <source>Received Levels</source>
        <translation>Niveaux reçus</translation>
    </message>
    <message>
        <source>%1 (replaced)</source>
        <translation>%1 (remplacés)</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Archipelago</source>
        <translation>Archipel</translation>
    </message>
    <message>
        <source>Sail between the islands on a sea with no edges.</source>
        <translation>Vogue entre les îles sur une mer sans bords.</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Colisée</translation>
    </message>
    <message>
        <source>Every bean adds three segments, and the ring has only four ways in.</source>
        <translation>Chaque haricot ajoute trois segments, et l’arène n’a que quatre entrées.</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Patio</translation>
    </message>
    <message>
        <source>Twenty beans round a quiet fountain.</source>
        <translation>Vingt haricots autour d’une fontaine paisible.</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Quatre porches</translation>
    </message>
    <message>
        <source>Each gate in the wall leads to the one opposite.</source>
        <translation>Chaque porche du mur mène à celui d’en face.</translation>
    </message>
    <message>
        <source>Grand Central</source>
        <translation>Gare centrale</translation>
    </message>
    <message>
        <source>Platforms, portals and open ends, with no target but your best score.</source>
        <translation>Des quais, des portails et des voies ouvertes, sans autre objectif que ton record.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Verger</translation>
    </message>
    <message>
        <source>Five beans at a time fall between the trees.</source>
        <translation>Les haricots tombent par cinq entre les arbres.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Weave between the fences, a little faster with every eighth bean.</source>
        <translation>Faufile-toi entre les barrières, un peu plus vite tous les huit haricots.</translation>
    </message>
    <message>
        <source>Twin Halls</source>
        <translation>Salles jumelles</translation>
    </message>
    <message>
        <source>Two halls are joined only by portals.</source>
        <translation>Deux salles que seuls des portails relient.</translation>
    </message>
    <message>
        <source>Breakwaters</source>
        <translation>Brise-lames</translation>
    </message>
    <message>
        <source>One plate works every gate on the promenade.</source>
        <translation>Une seule dalle commande toutes les grilles de la promenade.</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>Chaussée</translation>
    </message>
    <message>
        <source>Two gates stand back to back, and you must come home again.</source>
        <translation>Deux grilles sont dos à dos, et il faudra bien rentrer.</translation>
    </message>
    <message>
        <source>Crab Claws</source>
        <translation>Pinces de crabe</translation>
    </message>
    <message>
        <source>The crab lets go of some snakes, but not of others.</source>
        <translation>Le crabe relâche certains serpents, mais pas tous.</translation>
    </message>
    <message>
        <source>Four Bays</source>
        <translation>Quatre baies</translation>
    </message>
    <message>
        <source>Each bay has a gate, and each gate has a plate.</source>
        <translation>Chaque baie a sa grille, et chaque grille a sa dalle.</translation>
    </message>
    <message>
        <source>Harbour Locks</source>
        <translation>Écluses du port</translation>
    </message>
    <message>
        <source>The current runs one way round the harbour, and it will not wait for a gate.</source>
        <translation>Le courant fait le tour du port à sens unique, et il n’attend pas les grilles.</translation>
    </message>
    <message>
        <source>Long Strand</source>
        <translation>Longue grève</translation>
    </message>
    <message>
        <source>Some plates lie a long way from their gates.</source>
        <translation>Certaines dalles sont bien loin de leurs grilles.</translation>
    </message>
    <message>
        <source>Old Pier</source>
        <translation>Vieille jetée</translation>
    </message>
    <message>
        <source>Out to the end of the pier and back, with no dawdling between the gates.</source>
        <translation>Va au bout de la jetée et reviens, sans traîner entre les grilles.</translation>
    </message>
    <message>
        <source>Oyster</source>
        <translation>Huître</translation>
    </message>
    <message>
        <source>A gate never shuts while any part of you lies in it.</source>
        <translation>Une grille ne se ferme jamais tant qu’un bout de toi s’y trouve.</translation>
    </message>
    <message>
        <source>Sandbars</source>
        <translation>Bancs de sable</translation>
    </message>
    <message>
        <source>There is no turning round on a sandbar, so look before you set out.</source>
        <translation>Pas de demi-tour sur un banc de sable&#xa0;: regarde avant de te lancer.</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>Sable qui file</translation>
    </message>
    <message>
        <source>A gate is open while any part of you lies on its plate.</source>
        <translation>Une grille est ouverte tant qu’un bout de toi est sur sa dalle.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Grand jour</translation>
    </message>
    <message>
        <source>The way out is overhead, and every trick you know lies between.</source>
        <translation>La sortie est là-haut, et il te faudra toutes tes astuces pour l’atteindre.</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>Poids mort</translation>
    </message>
    <message>
        <source>Two plates, and only one box between them.</source>
        <translation>Deux dalles, et une seule caisse à se partager.</translation>
    </message>
    <message>
        <source>Deep Dive</source>
        <translation>Plongée</translation>
    </message>
    <message>
        <source>It is a long way down, and you will not come back the same size.</source>
        <translation>La descente est longue, et tu n’auras plus la même taille au retour.</translation>
    </message>
    <message>
        <source>Echo Chamber</source>
        <translation>Salle des échos</translation>
    </message>
    <message>
        <source>Whatever goes in comes back at you.</source>
        <translation>Tout ce qui entre te revient.</translation>
    </message>
    <message>
        <source>Loose Boulder</source>
        <translation>Rocher branlant</translation>
    </message>
    <message>
        <source>The box blocks the only tunnel, and its plate is on your side.</source>
        <translation>La caisse bloque l’unique tunnel, et sa dalle est de ton côté.</translation>
    </message>
    <message>
        <source>Mine Carts</source>
        <translation>Wagonnets</translation>
    </message>
    <message>
        <source>Ride the rails, and be ready to turn at the points.</source>
        <translation>File sur les rails, et prépare-toi à tourner aux aiguillages.</translation>
    </message>
    <message>
        <source>Mountain Heart</source>
        <translation>Cœur du massif</translation>
    </message>
    <message>
        <source>One box, two gates and a door lie between you and the last burrow.</source>
        <translation>Une caisse, deux grilles et une porte te séparent du dernier terrier.</translation>
    </message>
    <message>
        <source>Rapids</source>
        <translation>Rapides</translation>
    </message>
    <message>
        <source>An arrow does not wait for a gate to open.</source>
        <translation>Une flèche n’attend pas qu’une grille s’ouvre.</translation>
    </message>
    <message>
        <source>Three Grottoes</source>
        <translation>Trois grottes</translation>
    </message>
    <message>
        <source>Every grotto has its own kind of lock.</source>
        <translation>Chaque grotte a son propre genre de serrure.</translation>
    </message>
    <message>
        <source>Three Sluices</source>
        <translation>Trois vannes</translation>
    </message>
    <message>
        <source>The river runs three ways, but there is only one box.</source>
        <translation>La rivière a trois bras, mais il n’y a qu’une caisse.</translation>
    </message>
    <message>
        <source>One Step</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>The snake waits for you: one key, one move. Can you fill the board?</source>
        <translation>Le serpent t’attend&#xa0;: une touche, un coup. Sauras-tu remplir le plateau&#xa0;?</translation>
    </message>
    <message>
        <source>Six Beans</source>
        <translation>Six haricots</translation>
    </message>
    <message>
        <source>Six beans win, and each one makes you faster.</source>
        <translation>Six haricots pour gagner, et chacun te fait accélérer.</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>As wide as an old text screen, with nothing in the way.</source>
        <translation>Large comme un vieil écran texte, sans le moindre obstacle.</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>Sans limites</translation>
    </message>
    <message>
        <source>No walls and no edges. Only your own tail can stop you.</source>
        <translation>Ni murs ni bords. Seule ta queue peut t’arrêter.</translation>
    </message>
    <message>
        <source>City Blocks</source>
        <translation>Quartiers</translation>
    </message>
    <message>
        <source>Deliver to every block without meeting your own tail at a crossing.</source>
        <translation>Livre chaque quartier sans rencontrer ta queue à un carrefour.</translation>
    </message>
    <message>
        <source>Cloverleaf</source>
        <translation>Échangeur</translation>
    </message>
    <message>
        <source>Take all four loops of the junction, and mind your tail where the roads cross.</source>
        <translation>Prends les quatre boucles de l’échangeur, et gare à ta queue au croisement.</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>Dédale vert</translation>
    </message>
    <message>
        <source>Three rings of hedges, with the gaps never in line.</source>
        <translation>Trois anneaux de haies, aux ouvertures jamais alignées.</translation>
    </message>
    <message>
        <source>Ring Road</source>
        <translation>Rocade</translation>
    </message>
    <message>
        <source>Two wide rings and four gaps to change between them.</source>
        <translation>Deux larges anneaux, et quatre passages pour aller de l’un à l’autre.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Colimaçon</translation>
    </message>
    <message>
        <source>Wind in to the middle, but fetch the beans outside first.</source>
        <translation>Enroule-toi jusqu’au centre, mais prends d’abord les haricots du dehors.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Lacets</translation>
    </message>
    <message>
        <source>Follow the mountain road down, one hairpin bend at a time.</source>
        <translation>Descends la route de montagne, une épingle après l’autre.</translation>
    </message>
    <message>
        <source>Ask the Way</source>
        <translation>Par où aller&#xa0;?</translation>
    </message>
    <message>
        <source>One bean must be left for last, so press H for a hint whenever you are unsure.</source>
        <translation>Un haricot doit rester pour la fin&#xa0;: en cas de doute, appuie sur H pour un indice.</translation>
    </message>
    <message>
        <source>Change of Pace</source>
        <translation>À ton rythme</translation>
    </message>
    <message>
        <source>Press 1 to go faster on the straights, 2 to slow down and 3 for the starting speed.</source>
        <translation>Appuie sur 1 pour accélérer en ligne droite, 2 pour ralentir et 3 pour la vitesse de départ.</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Mise en bouche</translation>
    </message>
    <message>
        <source>Follow the beans round the garden and eat every one.</source>
        <translation>Suis les haricots autour du jardin et mange-les tous.</translation>
    </message>
    <message>
        <source>Open Gates</source>
        <translation>Grand ouvert</translation>
    </message>
    <message>
        <source>Leave by one gate and you come back through the opposite one.</source>
        <translation>Sors par un porche et tu reviens par celui d’en face.</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>Trous de lapin</translation>
    </message>
    <message>
        <source>Go into a portal and you come out of its twin, heading the same way.</source>
        <translation>Entre dans un portail et tu ressors par son jumeau, dans la même direction.</translation>
    </message>
    <message>
        <source>Tail Chaser</source>
        <translation>Tête-à-queue</translation>
    </message>
    <message>
        <source>Each loop is just long enough, because your tail leaves a cell as your head enters it.</source>
        <translation>Chaque boucle est juste assez longue, car ta queue quitte une case quand ta tête y entre.</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>Marguerite</translation>
    </message>
    <message>
        <source>Four beans, and every path meets in the middle.</source>
        <translation>Quatre haricots, et tous les chemins se croisent au milieu.</translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation>Parterres</translation>
    </message>
    <message>
        <source>Every bed has one way in and another way out.</source>
        <translation>Chaque parterre a une entrée d’un côté et une sortie de l’autre.</translation>
    </message>
    <message>
        <source>Garden Path</source>
        <translation>Allée du jardin</translation>
    </message>
    <message>
        <source>An arrow carries you its way. Never meet one head-on.</source>
        <translation>Une flèche t’emporte dans son sens. Ne la prends jamais de face.</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>Serre</translation>
    </message>
    <message>
        <source>You may step onto an arrow from the side.</source>
        <translation>Tu peux entrer sur une flèche par le côté.</translation>
    </message>
    <message>
        <source>Helter-Skelter</source>
        <translation>Toboggan</translation>
    </message>
    <message>
        <source>It is a long way up the hill, and a quick way down.</source>
        <translation>La montée est longue, et la descente rapide.</translation>
    </message>
    <message>
        <source>Home Time</source>
        <translation>On rentre</translation>
    </message>
    <message>
        <source>Eat every bean, then slip into the burrow.</source>
        <translation>Mange tous les haricots, puis glisse-toi dans le terrier.</translation>
    </message>
    <message>
        <source>No Hurry</source>
        <translation>Rien ne presse</translation>
    </message>
    <message>
        <source>A long snake, and only one crossing.</source>
        <translation>Un long serpent, et un seul croisement.</translation>
    </message>
    <message>
        <source>One-Way Street</source>
        <translation>Sens unique</translation>
    </message>
    <message>
        <source>Look where the arrows lead before you set off.</source>
        <translation>Regarde où mènent les flèches avant de partir.</translation>
    </message>
    <message>
        <source>Roundabouts</source>
        <translation>Ronds-points</translation>
    </message>
    <message>
        <source>Go round as often as you like, and pick your exit.</source>
        <translation>Tourne autant que tu veux, et choisis ta sortie.</translation>
    </message>
    <message>
        <source>Three Brooks</source>
        <translation>Trois ruisseaux</translation>
    </message>
    <message>
        <source>Ride the water down, and stroll back along the bank.</source>
        <translation>Descends au fil de l’eau, et remonte en flânant par la rive.</translation>
    </message>
    <message>
        <source>Big Appetite</source>
        <translation>Gros appétit</translation>
    </message>
    <message>
        <source>Every bean adds six segments, so leave yourself room.</source>
        <translation>Chaque haricot ajoute six segments&#xa0;: garde-toi de la place.</translation>
    </message>
    <message>
        <source>Four Pantries</source>
        <translation>Quatre celliers</translation>
    </message>
    <message>
        <source>Each doorway has room for one trip in and one trip out.</source>
        <translation>Chaque entrée laisse la place pour un aller et un retour.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Salle comble</translation>
    </message>
    <message>
        <source>The house is small and you will not be, so keep your coils tidy.</source>
        <translation>La maison est petite et tu ne le resteras pas&#xa0;: enroule-toi avec soin.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>Clear one half before your body plugs the neck.</source>
        <translation>Vide une moitié avant que ton corps ne bouche le goulot.</translation>
    </message>
    <message>
        <source>Long Tail</source>
        <translation>Longue traîne</translation>
    </message>
    <message>
        <source>Your tail stays where you began, so your path is a wall behind you.</source>
        <translation>Ta queue reste au départ&#xa0;: ton chemin devient un mur derrière toi.</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>Sans retour</translation>
    </message>
    <message>
        <source>Your tail never catches up, so every cell you cross is gone for good.</source>
        <translation>Ta queue ne te rattrape jamais&#xa0;: chaque case traversée est perdue pour de bon.</translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Every path here is a dead end, for now.</source>
        <translation>Ici, tous les chemins sont sans issue, pour l’instant.</translation>
    </message>
    <message>
        <source>Blind Alleys</source>
        <translation>Impasses</translation>
    </message>
    <message>
        <source>A snake cannot back out. Look before you turn in.</source>
        <translation>Un serpent ne recule pas. Regarde avant de t’engager.</translation>
    </message>
    <message>
        <source>Far Side</source>
        <translation>Autre côté</translation>
    </message>
    <message>
        <source>Three keys, three doors and a great deal of snake.</source>
        <translation>Trois clés, trois portes et un serpent qui n’en finit pas.</translation>
    </message>
    <message>
        <source>Inner Circle</source>
        <translation>Cercle intime</translation>
    </message>
    <message>
        <source>Hedge within hedge, and the burrow at the heart.</source>
        <translation>Une haie dans la haie, et le terrier en plein cœur.</translation>
    </message>
    <message>
        <source>Lap of Honour</source>
        <translation>Tour d’honneur</translation>
    </message>
    <message>
        <source>The lanes run one way. What you miss will come round again.</source>
        <translation>Les allées sont à sens unique. Ce que tu rates reviendra au prochain tour.</translation>
    </message>
    <message>
        <source>Lost Key</source>
        <translation>Clé perdue</translation>
    </message>
    <message>
        <source>A key opens every matching door for good.</source>
        <translation>Une clé ouvre pour de bon toutes les portes assorties.</translation>
    </message>
    <message>
        <source>Manor Wings</source>
        <translation>Ailes du manoir</translation>
    </message>
    <message>
        <source>One wing stands open, and three are locked.</source>
        <translation>Une aile est ouverte, et trois sont fermées à clé.</translation>
    </message>
    <message>
        <source>One Wish</source>
        <translation>Un seul vœu</translation>
    </message>
    <message>
        <source>Two keys, and no way back for the other.</source>
        <translation>Deux clés, et pas de retour pour prendre l’autre.</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Portes de côté</translation>
    </message>
    <message>
        <source>The key is out of your way. Is it worth the trip?</source>
        <translation>La clé n’est pas sur ta route. Vaut-elle le détour&#xa0;?</translation>
    </message>
    <message>
        <source>Tight Corners</source>
        <translation>Virages serrés</translation>
    </message>
    <message>
        <source>Beans make you longer. Keys do not.</source>
        <translation>Les haricots t’allongent. Pas les clés.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardin</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Haie</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Temple</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neige</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Couloirs</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>Par-dessus bord</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portails</translation>
    </message>
    <message>
        <source>Growing Pains</source>
        <translation>Ça pousse</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Classiques</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arènes</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Clear all four wings, and keep off the spots.</source>
        <translation>Vide les quatre ailes, et évite les taches.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Two ears, six whiskers and a pair of eyes to steer round.</source>
        <translation>Deux oreilles, six moustaches et deux yeux à contourner.</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Chaumière</translation>
    </message>
    <message>
        <source>Eat the roof, the walls and the door, but go round the windows.</source>
        <translation>Mange le toit, les murs et la porte, mais contourne les fenêtres.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Nibble the fish from nose to tail, and mind its eye.</source>
        <translation>Grignote le poisson de la tête à la queue, et gare à son œil.</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Trace the heart from the top round to its point and back.</source>
        <translation>Dessine le cœur du haut jusqu’à la pointe, puis remonte.</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Voilier</translation>
    </message>
    <message>
        <source>Take in both sails, then the hull.</source>
        <translation>Avale les deux voiles, puis la coque.</translation>
    </message>
    <message>
        <source>Express Lanes</source>
        <translation>Voies express</translation>
    </message>
    <message>
        <source>Keep straight on and the portals carry you from lane to lane, but some beans lie off the line.</source>
        <translation>Va tout droit et les portails te portent de voie en voie, mais certains haricots sont à l’écart.</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>Quatre salles</translation>
    </message>
    <message>
        <source>Each room has a way in and a way on.</source>
        <translation>Chaque salle a une entrée et un passage vers la suite.</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Palais des glaces</translation>
    </message>
    <message>
        <source>Each portal leads to its reflection on the other side of the wall.</source>
        <translation>Chaque portail mène à son reflet de l’autre côté du mur.</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>D’île en île</translation>
    </message>
    <message>
        <source>Six islands, and every portal is a ferry to another.</source>
        <translation>Six îles, et chaque portail est un bac vers une autre.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>Coffre-fort</translation>
    </message>
    <message>
        <source>The vault has no door, only a portal at each end.</source>
        <translation>Le coffre n’a pas de porte, juste un portail à chaque bout.</translation>
    </message>
    <message>
        <source>Two Windows</source>
        <translation>Deux fenêtres</translation>
    </message>
    <message>
        <source>The two windows share one centre, so every crossing puts you in the other.</source>
        <translation>Les deux fenêtres ont le même centre&#xa0;: chaque traversée te mène dans l’autre.</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>Nœud pap</translation>
    </message>
    <message>
        <source>Two loops and one knot, for a snake that grows fast.</source>
        <translation>Deux boucles et un nœud, pour un serpent qui grandit vite.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Every jewel adds six segments.</source>
        <translation>Chaque joyau ajoute six segments.</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>Dessert</translation>
    </message>
    <message>
        <source>Seven beans are on the menu, and the order is up to you.</source>
        <translation>Sept haricots au menu, dans l’ordre de ton choix.</translation>
    </message>
    <message>
        <source>Doorstep</source>
        <translation>Perron</translation>
    </message>
    <message>
        <source>Nine beans lie about a narrow house, and each adds four segments.</source>
        <translation>Neuf haricots traînent dans une maison étroite, et chacun ajoute quatre segments.</translation>
    </message>
    <message>
        <source>Four Pillars</source>
        <translation>Quatre piliers</translation>
    </message>
    <message>
        <source>Six beans add five segments each, and only some orders leave a way out.</source>
        <translation>Six haricots ajoutent cinq segments chacun, et seuls certains ordres laissent une issue.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Nine beans hang on the ladder, and each adds three segments.</source>
        <translation>Neuf haricots pendent à l’échelle, et chacun ajoute trois segments.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>The lantern is open on every side: its edges wrap.</source>
        <translation>La lanterne est ouverte de tous côtés&#xa0;: chaque bord mène au bord opposé.</translation>
    </message>
    <message>
        <source>Each offering adds nine segments, so hardly a cell can be used twice.</source>
        <translation>Chaque offrande ajoute neuf segments&#xa0;: presque aucune case ne peut servir deux fois.</translation>
    </message>
    <message>
        <source>Two Lockets</source>
        <translation>Deux médaillons</translation>
    </message>
    <message>
        <source>One portal joins the two halves, so plan which side you enter it from.</source>
        <translation>Un portail relie les deux moitiés&#xa0;: choisis bien de quel côté y entrer.</translation>
    </message>
    <message>
        <source>Chair Lift</source>
        <translation>Télésiège</translation>
    </message>
    <message>
        <source>There are many ways down the mountain, and only one way up.</source>
        <translation>Bien des pistes descendent la montagne, mais un seul chemin la remonte.</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>Pieds gelés</translation>
    </message>
    <message>
        <source>A plate holds its gates open however far away they are.</source>
        <translation>Une dalle tient ses grilles ouvertes, quelle que soit la distance.</translation>
    </message>
    <message>
        <source>Endless Slope</source>
        <translation>Pente sans fin</translation>
    </message>
    <message>
        <source>Ski off the bottom edge and you come back at the top.</source>
        <translation>Sors à ski par le bas et tu reviens par le haut.</translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation>Banquise</translation>
    </message>
    <message>
        <source>The floes form a ring, and you can go round it only one way.</source>
        <translation>Les blocs de glace forment un anneau, qui ne se parcourt que dans un sens.</translation>
    </message>
    <message>
        <source>Igloo Village</source>
        <translation>Village d’igloos</translation>
    </message>
    <message>
        <source>Some igloos can only be entered from inside another.</source>
        <translation>On n’entre dans certains igloos que depuis un autre.</translation>
    </message>
    <message>
        <source>Lost Sledge</source>
        <translation>Luge perdue</translation>
    </message>
    <message>
        <source>Boxes go through portals just as you do.</source>
        <translation>Les caisses passent les portails tout comme toi.</translation>
    </message>
    <message>
        <source>Mountain Pass</source>
        <translation>Col de montagne</translation>
    </message>
    <message>
        <source>The plates lie on one side of the mountains and their gates on the other.</source>
        <translation>Les dalles sont d’un côté des montagnes, et leurs grilles de l’autre.</translation>
    </message>
    <message>
        <source>Own Tracks</source>
        <translation>Sur tes traces</translation>
    </message>
    <message>
        <source>Out here, the tracks that you follow may be your own.</source>
        <translation>Par ici, les traces que tu suis sont peut-être les tiennes.</translation>
    </message>
    <message>
        <source>Polar Expedition</source>
        <translation>Expédition polaire</translation>
    </message>
    <message>
        <source>The box has a long journey ahead of it.</source>
        <translation>Un long voyage attend la caisse.</translation>
    </message>
    <message>
        <source>Snow Holes</source>
        <translation>Trous de neige</translation>
    </message>
    <message>
        <source>A portal keeps your heading, so each of its sides leads somewhere else.</source>
        <translation>Un portail garde ta direction&#xa0;: chacun de ses côtés mène donc ailleurs.</translation>
    </message>
    <message>
        <source>First Offering</source>
        <translation>Première offrande</translation>
    </message>
    <message>
        <source>Push a box with your head. Left on a plate, it holds the gate open.</source>
        <translation>Pousse une caisse de la tête. Laissée sur une dalle, elle tient la grille ouverte.</translation>
    </message>
    <message>
        <source>Great Lever</source>
        <translation>Grand levier</translation>
    </message>
    <message>
        <source>One box, two plates: when one wing opens, the other shuts.</source>
        <translation>Une caisse, deux dalles&#xa0;: quand une aile s’ouvre, l’autre se ferme.</translation>
    </message>
    <message>
        <source>Inner Sanctum</source>
        <translation>Sanctuaire</translation>
    </message>
    <message>
        <source>There is one way into the sanctum. Make sure of a way out.</source>
        <translation>Le sanctuaire n’a qu’une entrée. Assure-toi d’avoir une sortie.</translation>
    </message>
    <message>
        <source>Long Nave</source>
        <translation>Longue nef</translation>
    </message>
    <message>
        <source>Push the box up the aisle, and turn aside when it arrives.</source>
        <translation>Pousse la caisse le long de l’allée, et bifurque quand elle arrive.</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>Procession</translation>
    </message>
    <message>
        <source>See the box all the way to its altar.</source>
        <translation>Escorte la caisse jusqu’à son autel.</translation>
    </message>
    <message>
        <source>Sealed Tombs</source>
        <translation>Tombes scellées</translation>
    </message>
    <message>
        <source>Each box gives way from one side only. Look before you push.</source>
        <translation>Chaque caisse ne cède que d’un côté. Regarde avant de pousser.</translation>
    </message>
    <message>
        <source>Swept Path</source>
        <translation>Allée balayée</translation>
    </message>
    <message>
        <source>A box will not slide over a bean.</source>
        <translation>Une caisse ne glisse pas sur un haricot.</translation>
    </message>
    <message>
        <source>Three Altars</source>
        <translation>Trois autels</translation>
    </message>
    <message>
        <source>Three gates guard the sanctum, and each wants an offering.</source>
        <translation>Trois grilles gardent le sanctuaire, et chacune réclame une offrande.</translation>
    </message>
    <message>
        <source>Tight Vestry</source>
        <translation>Petite sacristie</translation>
    </message>
    <message>
        <source>A snake cannot pull, and it cannot back away.</source>
        <translation>Un serpent ne peut ni tirer ni reculer.</translation>
    </message>
    <message>
        <source>Two Shrines</source>
        <translation>Deux chapelles</translation>
    </message>
    <message>
        <source>Two gates, two plates and only one box.</source>
        <translation>Deux grilles, deux dalles et une seule caisse.</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>Récif de corail</translation>
    </message>
    <message>
        <source>The sea has no edges, so a rival can surface on any side.</source>
        <translation>La mer n’a pas de bords&#xa0;: un rival peut surgir de tous côtés.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Récolte</translation>
    </message>
    <message>
        <source>A race for every bean in the field: whoever eats the most takes the round.</source>
        <translation>La course à tous les haricots du champ&#xa0;: qui en mange le plus gagne la manche.</translation>
    </message>
    <message>
        <source>Town Square</source>
        <translation>Grand-place</translation>
    </message>
    <message>
        <source>Four hedges frame a square, with a broad street all the way round.</source>
        <translation>Quatre haies encadrent une place, avec une large rue tout autour.</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <translation>Trappes</translation>
    </message>
    <message>
        <source>Two yards and four portals: slip away, and come out behind your pursuer.</source>
        <translation>Deux cours et quatre portails&#xa0;: éclipse-toi, et ressors derrière ton poursuivant.</translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation>Pré communal</translation>
    </message>
    <message>
        <source>Wide open grass, with nothing to hide behind but each other.</source>
        <translation>De l’herbe à perte de vue, sans autre cachette que tes rivaux.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moulin</translation>
    </message>
    <message>
        <source>Four sails to chase each other round, and to be pinned against.</source>
        <translation>Quatre ailes pour se courir après, et pour s’y faire coincer.</translation>
    </message>
    <message>
        <source>Barber Pole</source>
        <translation>Sucre d’orge</translation>
    </message>
    <message>
        <source>One long stripe winds round and round the board.</source>
        <translation>Une longue rayure s’enroule encore et encore autour du plateau.</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Briques</translation>
    </message>
    <message>
        <source>Narrow joints run between the bricks and on across every edge.</source>
        <translation>D’étroits joints courent entre les briques et par-delà tous les bords.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Diamant</translation>
    </message>
    <message>
        <source>The diamond is in the way, and over the edge is often the short way round.</source>
        <translation>Le diamant barre la route, et passer par le bord est souvent plus court.</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Quatre coins</translation>
    </message>
    <message>
        <source>The four corners are really one room.</source>
        <translation>Les quatre coins ne font en réalité qu’une salle.</translation>
    </message>
    <message>
        <source>Inside Out</source>
        <translation>À l’envers</translation>
    </message>
    <message>
        <source>The cross cuts the board in four, and only the edges join the pieces.</source>
        <translation>La croix coupe le plateau en quatre, et seuls les bords relient les morceaux.</translation>
    </message>
    <message>
        <source>Lift Shafts</source>
        <translation>Ascenseurs</translation>
    </message>
    <message>
        <source>Ride each shaft off the top or bottom, and change shafts at the doors.</source>
        <translation>Sors de chaque cage par le haut ou le bas, et change de cage aux portes.</translation>
    </message>
    <message>
        <source>The farthest bays need the longest snake.</source>
        <translation>Les baies les plus lointaines demandent le serpent le plus long.</translation>
    </message>
    <message>
        <source>One body can lie on two plates at once.</source>
        <translation>Un seul corps peut couvrir deux dalles à la fois.</translation>
    </message>
    <message>
        <source>Each claw fits one length. Eat just enough.</source>
        <translation>Chaque pince veut une longueur précise. Mange juste assez.</translation>
    </message>
    <message>
        <source>Eat first, and cross the plate on your way out.</source>
        <translation>Mange d’abord, et passe sur la dalle en sortant.</translation>
    </message>
    <message>
        <source>A door that you have passed comes round again on the next lap.</source>
        <translation>Une porte dépassée revient au tour suivant.</translation>
    </message>
    <message>
        <source>If a gate shuts too soon, there is more to eat somewhere.</source>
        <translation>Si une grille se ferme trop tôt, il reste à manger quelque part.</translation>
    </message>
    <message>
        <source>A plate may be meant for the gate after next.</source>
        <translation>Une dalle peut servir non à la prochaine grille, mais à celle d’après.</translation>
    </message>
    <message>
        <source>Your tail can hold the gate for you, but not for long.</source>
        <translation>Ta queue peut te tenir la grille, mais pas longtemps.</translation>
    </message>
    <message>
        <source>How long must you be to reach each gate from its plate?</source>
        <translation>Quelle longueur te faut-il pour aller de chaque dalle à sa grille&#xa0;?</translation>
    </message>
    <message>
        <source>The straight way to a gate misses its plate.</source>
        <translation>Le chemin direct vers une grille rate sa dalle.</translation>
    </message>
    <message>
        <source>The last key sends you back down, but what you opened stays open.</source>
        <translation>La dernière clé te renvoie en bas, mais ce que tu as ouvert le reste.</translation>
    </message>
    <message>
        <source>A longer snake can take over the box&apos;s first job.</source>
        <translation>Un serpent plus long peut reprendre le premier rôle de la caisse.</translation>
    </message>
    <message>
        <source>You pass every bean twice, and need not eat it the first time.</source>
        <translation>Tu croises chaque haricot deux fois&#xa0;: rien n’oblige à le manger dès l’aller.</translation>
    </message>
    <message>
        <source>Each trip through the portal leaves your body across one of its exits.</source>
        <translation>Chaque passage du portail laisse ton corps sur l’une de ses sorties.</translation>
    </message>
    <message>
        <source>The box can only come back if you find room to get behind it.</source>
        <translation>La caisse ne reviendra que si tu trouves la place de passer derrière.</translation>
    </message>
    <message>
        <source>You can only leave the main line where a rail has no arrow.</source>
        <translation>Tu ne peux quitter la voie principale que là où il n’y a pas de flèche.</translation>
    </message>
    <message>
        <source>A box that looks stuck may still be pushed by a snake coming out of a portal.</source>
        <translation>Une caisse qui semble coincée peut encore être poussée en sortant d’un portail.</translation>
    </message>
    <message>
        <source>The plate nearest to a gate may not be its own.</source>
        <translation>La dalle la plus proche d’une grille n’est pas forcément la sienne.</translation>
    </message>
    <message>
        <source>Begin with the lock that your body alone can open.</source>
        <translation>Commence par la serrure que ton corps seul peut ouvrir.</translation>
    </message>
    <message>
        <source>Move the box on only when you are done with the arm that it opens.</source>
        <translation>Ne déplace la caisse qu’une fois fini le bras qu’elle ouvre.</translation>
    </message>
    <message>
        <source>The four loops differ in size, and you only get longer.</source>
        <translation>Les quatre boucles n’ont pas la même taille, et tu ne fais que grandir.</translation>
    </message>
    <message>
        <source>Look for a bed whose way out leads to the next one&apos;s way in.</source>
        <translation>Cherche un massif dont la sortie mène à l’entrée du suivant.</translation>
    </message>
    <message>
        <source>Leave the corners to the arrows, and think only about your lane.</source>
        <translation>Laisse les virages aux flèches et ne pense qu’à ta voie.</translation>
    </message>
    <message>
        <source>One visit to the far end may not be enough.</source>
        <translation>Une seule visite au fond ne suffira peut-être pas.</translation>
    </message>
    <message>
        <source>The slide has beans too, so you will climb more than once.</source>
        <translation>Le toboggan a aussi ses haricots&#xa0;: tu monteras plus d’une fois.</translation>
    </message>
    <message>
        <source>The nook at the far end only suits a short snake.</source>
        <translation>Le recoin du fond ne convient qu’à un serpent court.</translation>
    </message>
    <message>
        <source>Your tail needs time to get out of the way.</source>
        <translation>Ta queue a besoin de temps pour libérer le passage.</translation>
    </message>
    <message>
        <source>Which beans are on your way home anyway?</source>
        <translation>Quels haricots sont de toute façon sur le chemin du retour&#xa0;?</translation>
    </message>
    <message>
        <source>You can only steer where the ring has no arrow.</source>
        <translation>Tu ne peux tourner que là où l’anneau n’a pas de flèche.</translation>
    </message>
    <message>
        <source>Which brook should be your last ride?</source>
        <translation>Quel ruisseau garder pour la dernière descente&#xa0;?</translation>
    </message>
    <message>
        <source>A loop can be walked either way. When do you want to meet its bean?</source>
        <translation>Une boucle se prend dans les deux sens. Quand veux-tu croiser son haricot&#xa0;?</translation>
    </message>
    <message>
        <source>Which key opens the end of its own alley?</source>
        <translation>Quelle clé ouvre le bout de sa propre impasse&#xa0;?</translation>
    </message>
    <message>
        <source>Before you go for a key, ask where your body will be when you come out.</source>
        <translation>Avant d’aller chercher une clé, demande-toi où sera ton corps à la sortie.</translation>
    </message>
    <message>
        <source>Each key lies at the far end of its ring: save room to turn.</source>
        <translation>Chaque clé est au bout de son anneau&#xa0;: garde la place de faire demi-tour.</translation>
    </message>
    <message>
        <source>Each key costs a lap, and makes the next lap longer.</source>
        <translation>Chaque clé coûte un tour et allonge le suivant.</translation>
    </message>
    <message>
        <source>Finish this side of the hedge while you fetch the key.</source>
        <translation>Termine ce côté de la haie en allant chercher la clé.</translation>
    </message>
    <message>
        <source>Each wing holds the key to another, so clear it while you are there.</source>
        <translation>Chaque aile cache la clé d’une autre&#xa0;: vide-la tant que tu y es.</translation>
    </message>
    <message>
        <source>Choose by how you will get out once you have eaten.</source>
        <translation>Choisis en pensant à ta sortie, une fois le repas fini.</translation>
    </message>
    <message>
        <source>Count how many doors that one key opens.</source>
        <translation>Compte les portes qu’ouvre cette seule clé.</translation>
    </message>
    <message>
        <source>A bean within reach can still wait for a second visit.</source>
        <translation>Un haricot à portée peut attendre une seconde visite.</translation>
    </message>
    <message>
        <source>Start with a piste that has no door.</source>
        <translation>Commence par une piste sans porte.</translation>
    </message>
    <message>
        <source>Your tail can be in one room while your head is in the other.</source>
        <translation>Ta queue peut être dans une salle et ta tête dans l’autre.</translation>
    </message>
    <message>
        <source>Each band of arrows gives you one bean a run, so line up early.</source>
        <translation>Chaque bande de flèches donne un haricot par descente&#xa0;: aligne-toi tôt.</translation>
    </message>
    <message>
        <source>Each key opens a door behind you. Keep going, and it will be ahead.</source>
        <translation>Chaque clé ouvre une porte derrière toi. Continue, et elle sera devant.</translation>
    </message>
    <message>
        <source>Follow the portals to see where each key can be reached from.</source>
        <translation>Suis les portails pour voir d’où atteindre chaque clé.</translation>
    </message>
    <message>
        <source>From where would the box have to come to land on the plate?</source>
        <translation>D’où la caisse devrait-elle venir pour arriver sur la dalle&#xa0;?</translation>
    </message>
    <message>
        <source>Across the edge of the map, plate and gate are close neighbours.</source>
        <translation>Par le bord de la carte, dalle et grille sont voisines.</translation>
    </message>
    <message>
        <source>The gate is right beside its plate, but how far is it the way you must go?</source>
        <translation>La grille est tout près de sa dalle, mais à quelle distance par le chemin imposé&#xa0;?</translation>
    </message>
    <message>
        <source>An edge is no wall here, not even for a box.</source>
        <translation>Ici, un bord n’est pas un mur, même pour une caisse.</translation>
    </message>
    <message>
        <source>Pick where you want to come out, and work backwards.</source>
        <translation>Choisis où tu veux ressortir, puis raisonne à rebours.</translation>
    </message>
    <message>
        <source>To turn a box, go round and push it from another side.</source>
        <translation>Pour faire tourner une caisse, contourne-la et pousse d’un autre côté.</translation>
    </message>
    <message>
        <source>You will throw the lever more than once. Follow the keys.</source>
        <translation>Tu actionneras le levier plus d’une fois. Suis les clés.</translation>
    </message>
    <message>
        <source>A plate is not the only place where a box keeps a gate open.</source>
        <translation>Il n’y a pas que sur une dalle qu’une caisse tient une grille ouverte.</translation>
    </message>
    <message>
        <source>Find the aisle&apos;s side exit before you start to push.</source>
        <translation>Repère la sortie latérale de l’allée avant de pousser.</translation>
    </message>
    <message>
        <source>At each corner, stop pushing and find a way round behind the box.</source>
        <translation>À chaque angle, cesse de pousser et trouve comment passer derrière la caisse.</translation>
    </message>
    <message>
        <source>Every box has a niche waiting for it.</source>
        <translation>Une niche attend chaque caisse.</translation>
    </message>
    <message>
        <source>The box may have to move away from its plate first.</source>
        <translation>La caisse devra peut-être d’abord s’éloigner de sa dalle.</translation>
    </message>
    <message>
        <source>Each box has only one way to go. Find where to stand for it.</source>
        <translation>Chaque caisse n’a qu’un chemin. Trouve où te placer.</translation>
    </message>
    <message>
        <source>Before each push, make sure that your head has a way on.</source>
        <translation>Avant chaque poussée, vérifie que ta tête aura une issue.</translation>
    </message>
    <message>
        <source>One of the plates will never give the box back.</source>
        <translation>L’une des dalles ne rendra jamais la caisse.</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Sommet</translation>
    </message>
    <message>
        <source>Bivouac</source>
        <translation>Bivouac</translation>
    </message>
    <message>
        <source>Supper waits in a very small shelter.</source>
        <translation>Le dîner attend dans un tout petit abri.</translation>
    </message>
    <message>
        <source>Getting in is easy. See to the way out before you do.</source>
        <translation>Entrer est facile. Occupe-toi d’abord de la sortie.</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>Cheminée</translation>
    </message>
    <message>
        <source>A tall, tight cleft, shared with a box.</source>
        <translation>Une faille haute et étroite, à partager avec une caisse.</translation>
    </message>
    <message>
        <source>No place is right for the box for long. Before each push, find your way to its other side.</source>
        <translation>Aucune place ne convient longtemps à la caisse. Avant de pousser, cherche comment passer de l’autre côté.</translation>
    </message>
    <message>
        <source>Handhold</source>
        <translation>La bonne prise</translation>
    </message>
    <message>
        <source>A short snake, a distant plate and a bean in a nook.</source>
        <translation>Un serpent court, une dalle lointaine et un haricot dans un recoin.</translation>
    </message>
    <message>
        <source>The box can keep the gate open only until you push it on. What could take over from it?</source>
        <translation>La caisse ne tient la grille ouverte que jusqu’à ce que tu la pousses. Qui peut prendre le relais&#xa0;?</translation>
    </message>
    <message>
        <source>Narrow Ledge</source>
        <translation>Corniche étroite</translation>
    </message>
    <message>
        <source>The box is one push from its plate. What could go wrong?</source>
        <translation>La caisse est à une poussée de sa dalle. Où est le piège&#xa0;?</translation>
    </message>
    <message>
        <source>On the plate, the box blocks your road. Where else is it of use, and how often?</source>
        <translation>Sur la dalle, la caisse te barre la route. Où sert-elle encore, et combien de fois&#xa0;?</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>Ravitaillement</translation>
    </message>
    <message>
        <source>So close to its plate, and yet such a long way.</source>
        <translation>Si près de sa dalle, et pourtant si loin.</translation>
    </message>
    <message>
        <source>Look at where each side of the portals leads. A box can wait in a place where you could not.</source>
        <translation>Regarde où mène chaque côté des portails. Une caisse peut attendre là où tu ne le pourrais pas.</translation>
    </message>
    <message>
        <source>The Last Step</source>
        <translation>Le dernier pas</translation>
    </message>
    <message>
        <source>One bean is all that is left between you and the top.</source>
        <translation>Un seul haricot te sépare encore du sommet.</translation>
    </message>
    <message>
        <source>The plate nearest to a box need not be its own, and no box has to stay where it has done its work.</source>
        <translation>La dalle la plus proche d’une caisse n’est pas forcément la sienne, et rien ne l’oblige à rester une fois sa tâche faite.</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Jour blanc</translation>
    </message>
    <message>
        <source>Two beans at opposite ends of the mountain.</source>
        <translation>Deux haricots, chacun à un bout de la montagne.</translation>
    </message>
    <message>
        <source>Plan the last trip first. Where does the portal set you down, and will that place be open?</source>
        <translation>Prévois d’abord le dernier trajet. Où le portail te dépose-t-il, et la voie sera-t-elle libre&#xa0;?</translation>
    </message>
    <message>
        <source>Saved for Last</source>
        <translation>Gardé pour la fin</translation>
    </message>
    <message>
        <source>The bean that is quickest to reach is in no hurry to be eaten.</source>
        <translation>Le haricot le plus vite atteint n’est pas pressé d’être mangé.</translation>
    </message>
    <message>
        <source>A Long Reach</source>
        <translation>Le bras long</translation>
    </message>
    <message>
        <source>A longer snake keeps a plate down for longer.</source>
        <translation>Un serpent plus long reste plus longtemps sur une dalle.</translation>
    </message>
    <message>
        <source>Close Behind</source>
        <translation>Sur les talons</translation>
    </message>
    <message>
        <source>Your head can enter the cell that your tail is just leaving.</source>
        <translation>La tête peut entrer dans la case que la queue est en train de quitter.</translation>
    </message>
    <message>
        <source>Empty Stomach</source>
        <translation>À jeun</translation>
    </message>
    <message>
        <source>Some errands are best run before eating.</source>
        <translation>Certaines courses se font mieux avant de manger.</translation>
    </message>
    <message>
        <source>Foot in the Door</source>
        <translation>Un pied dans la porte</translation>
    </message>
    <message>
        <source>A gate cannot shut while your tail still lies in it.</source>
        <translation>Une grille ne se ferme pas tant que la queue s’y trouve.</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>Un pas en arrière</translation>
    </message>
    <message>
        <source>The box must go farther from the plate before it can get there.</source>
        <translation>La caisse doit s’éloigner de la dalle avant de pouvoir l’atteindre.</translation>
    </message>
    <message>
        <source>In Two Places</source>
        <translation>À deux endroits</translation>
    </message>
    <message>
        <source>Your tail can hold a plate from the other side of a portal.</source>
        <translation>La queue peut tenir une dalle de l’autre côté d’un portail.</translation>
    </message>
    <message>
        <source>Second Shift</source>
        <translation>Double service</translation>
    </message>
    <message>
        <source>A box on a plate may still have work to do elsewhere.</source>
        <translation>Une caisse sur une dalle peut encore servir ailleurs.</translation>
    </message>
    <message>
        <source>Full Stretch</source>
        <translation>De tout son long</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Livraison spéciale</translation>
    </message>
    <message>
        <source>Portals are not only for snakes.</source>
        <translation>Les portails ne sont pas réservés aux serpents.</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>Cale-porte</translation>
    </message>
    <message>
        <source>A box need not be on a plate to keep a gate open.</source>
        <translation>Une caisse n’a pas besoin d’être sur une dalle pour tenir une grille ouverte.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>The burrow is close to the bean, but the way there is long.</source>
        <translation>Le terrier est tout près du haricot, mais le chemin est long.</translation>
    </message>
    <message>
        <source>Your way home will undo some of your work. What can you do after the bean that you could not do before?</source>
        <translation>Le retour défera une partie de ton travail. Que peux-tu faire après le haricot, que tu ne pouvais pas avant&#xa0;?</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Crevasse</translation>
    </message>
    <message>
        <source>A key and a bean lie deep down in the ice.</source>
        <translation>Une clé et un haricot reposent tout au fond de la glace.</translation>
    </message>
    <message>
        <source>Must you bring everything up at once? An open door changes the ways round the box.</source>
        <translation>Faut-il tout remonter d’un coup&#xa0;? Une porte ouverte change les chemins autour de la caisse.</translation>
    </message>
    <message>
        <source>Knife Edge</source>
        <translation>Arête effilée</translation>
    </message>
    <message>
        <source>A narrow ridge runs off one edge and in at the other.</source>
        <translation>Une crête étroite sort par un bord et revient par l’autre.</translation>
    </message>
    <message>
        <source>The box is in the right place, but you are not. If your tail is in its way, where could you step aside?</source>
        <translation>La caisse est bien placée, mais pas toi. Si ta queue la gêne, où pourrais-tu t’écarter&#xa0;?</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>Éboulis</translation>
    </message>
    <message>
        <source>Two boxes have come down right across the path.</source>
        <translation>Deux caisses sont tombées en plein sur le sentier.</translation>
    </message>
    <message>
        <source>You need room to turn more than you need a weight. Where would a box never be in your way again?</source>
        <translation>Il te faut de la place pour tourner, plus qu’un poids. Où une caisse ne te gênerait-elle plus jamais&#xa0;?</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>Air raréfié</translation>
    </message>
    <message>
        <source>One bean in the valley, and one on the peak.</source>
        <translation>Un haricot dans la vallée, un autre sur le pic.</translation>
    </message>
    <message>
        <source>Some work is best done on an empty stomach. Where can the box stay for good?</source>
        <translation>Certaines tâches se font mieux le ventre vide. Où la caisse peut-elle rester pour de bon&#xa0;?</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Cratère</translation>
    </message>
    <message>
        <source>A broken rim round an open middle, where the last stand is made.</source>
        <translation>Un rebord brisé autour d’un centre dégagé, où tout se décide.</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Patinoire</translation>
    </message>
    <message>
        <source>Skate off one side and come back on the other, until the ice closes in.</source>
        <translation>Glisse d’un côté et reviens de l’autre, jusqu’à ce que la glace se referme.</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>Taupinières</translation>
    </message>
    <message>
        <source>Dive into a hole, and pop up in the far corner among the others’ beans.</source>
        <translation>Plonge dans un trou et ressors à l’autre bout, parmi les haricots des autres.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Pique-nique</translation>
    </message>
    <message>
        <source>Four baskets on a small lawn, where no bean is far from anyone.</source>
        <translation>Quatre paniers sur une petite pelouse, où chaque haricot est à la portée de tous.</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Seat %1 (%2), round %3, step %4: %5</source>
        <translation>Place %1 (%2), manche %3, pas %4&#xa0;: %5</translation>
    </message>
    <message>
        <source>Round %1: %2 s, places %3, beans %4</source>
        <translation>Manche %1&#xa0;: %2 s, rangs %3, haricots %4</translation>
    </message>
    <message numerus="yes">
        <source>Snake %1 (%2) won %3 of %Ln round(s).</source>
        <translation>
            <numerusform>Le serpent %1 (%2) a gagné %3 sur %Ln manche.</numerusform>
            <numerusform>Le serpent %1 (%2) a gagné %3 des %Ln manches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Snake %1</source>
        <translation>Serpent %1</translation>
    </message>
    <message>
        <source>Computer, easy</source>
        <translation>Ordi, facile</translation>
    </message>
    <message>
        <source>Computer, normal</source>
        <translation>Ordi, normal</translation>
    </message>
    <message>
        <source>Computer, hard</source>
        <translation>Ordi, difficile</translation>
    </message>
    <message>
        <source>Find your snake, then press %1</source>
        <translation>Repère ton serpent, puis appuie sur %1</translation>
    </message>
    <message>
        <source>Eat the most beans, or be the last one alive.</source>
        <translation>Mange le plus de haricots, ou sois le dernier en vie.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Tu es hors jeu</translation>
    </message>
    <message>
        <source>The computers finish the round in fast-forward.</source>
        <translation>Les ordis finissent la manche en accéléré.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nouveau match</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Quitter le match</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 gagne le match&#xa0;!</translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gagne la manche</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Manche nulle</translation>
    </message>
    <message>
        <source>The last snakes crashed at the same moment.</source>
        <translation>Les derniers serpents se sont écrasés en même temps.</translation>
    </message>
    <message>
        <source>It was the last one alive.</source>
        <translation>C’était le dernier en vie.</translation>
    </message>
    <message>
        <source>Time is up, so the beans eaten decide.</source>
        <translation>Temps écoulé&#xa0;: les haricots mangés font la différence.</translation>
    </message>
    <message>
        <source>The beans are gone, so the beans eaten decide.</source>
        <translation>Il n’y a plus de haricots&#xa0;: ceux qui ont été mangés font la différence.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Computer, master</source>
        <translation>Ordi, maître</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Manette %L1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Round %1 · first to %2 wins</source>
        <translation>Manche %1 · victoire à %2</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>Manche %L1 sur %L2</translation>
    </message>
    <message>
        <source>Magnet: draws beans in</source>
        <translation>Aimant&#xa0;: attire les haricots</translation>
    </message>
    <message>
        <source>Shield: no crash can hurt</source>
        <translation>Bouclier&#xa0;: pare les chocs</translation>
    </message>
    <message>
        <source>Fangs: bite through a rival</source>
        <translation>Crocs&#xa0;: coupent un rival</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Au podium</translation>
    </message>
    <message>
        <source>Time is up, so length decides.</source>
        <translation>Le temps est écoulé&#xa0;: la longueur décide.</translation>
    </message>
    <message>
        <source>It got to that many beans first.</source>
        <translation>Il a atteint ce nombre de haricots le premier.</translation>
    </message>
    <message>
        <source>%1 was squeezed out</source>
        <translation>%1 n’a plus de place</translation>
    </message>
    <message>
        <source>%1 got in a knot</source>
        <translation>%1 a fait un nœud</translation>
    </message>
    <message>
        <source>%1 hit the wall</source>
        <translation>%1 a heurté le mur</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <translation>%1 a eu %2&#xa0;!</translation>
    </message>
    <message>
        <source>%1 and %2 got each other!</source>
        <translation>Collision entre %1 et %2&#xa0;!</translation>
    </message>
    <message>
        <source>%1 bit %2!</source>
        <translation>%1 a mordu %2&#xa0;!</translation>
    </message>
    <message>
        <source>Everything closes: the longest holds out!</source>
        <translation>Tout se referme&#xa0;: le plus long tiendra&#xa0;!</translation>
    </message>
    <message>
        <source>The walls are closing in!</source>
        <translation>Les murs se rapprochent&#xa0;!</translation>
    </message>
</context>
<context>
    <name>MenuBuilder</name>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>É&amp;craser</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Survival</source>
        <translation>Survie</translation>
    </message>
    <message>
        <source>One crash and you are out</source>
        <translation>Un choc, et c’est fini</translation>
    </message>
    <message>
        <source>Be the last one alive.</source>
        <translation>Sois le dernier en vie.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Festin</translation>
    </message>
    <message>
        <source>Most beans in a minute</source>
        <translation>Une minute pour manger</translation>
    </message>
    <message>
        <source>Eat the most beans. If you crash you come back, and cutting someone off earns three.</source>
        <translation>Mange le plus de haricots. Après un choc tu reviens, et couper la route à quelqu’un en rapporte trois.</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>Étau</translation>
    </message>
    <message>
        <source>The walls close in</source>
        <translation>Les murs se resserrent</translation>
    </message>
    <message>
        <source>Be the last one alive. Being stuck costs length, and head-on the longer snake wins.</source>
        <translation>Sois le dernier en vie. Rester bloqué raccourcit, et de face le plus long gagne.</translation>
    </message>
</context>
<context>
    <name>Nudge</name>
    <message>
        <source>A box has to move. Where would it do most good?</source>
        <translation>Une caisse doit bouger. Où serait-elle la plus utile&#xa0;?</translation>
    </message>
    <message>
        <source>No win does without a gate. How far can you get while your body lies on the plate?</source>
        <translation>Il faut passer une grille. Jusqu’où vas-tu tant que ton corps est sur la dalle&#xa0;?</translation>
    </message>
    <message>
        <source>One bean has to wait, though it is near.</source>
        <translation>Un haricot doit attendre, même s’il est proche.</translation>
    </message>
    <message>
        <source>No win does without a portal. Which way will you come out?</source>
        <translation>Il faut prendre un portail. Dans quel sens vas-tu ressortir&#xa0;?</translation>
    </message>
    <message>
        <source>No win does without a door. How do you reach its key, and get away again?</source>
        <translation>Il faut passer une porte. Comment atteindre sa clé, puis repartir&#xa0;?</translation>
    </message>
    <message>
        <source>You will have to ride the arrows. Look where they let you off.</source>
        <translation>Il faudra suivre les flèches. Regarde où elles te déposent.</translation>
    </message>
    <message>
        <source>The order matters: not everything can come first.</source>
        <translation>L’ordre compte&#xa0;: tout ne peut pas venir en premier.</translation>
    </message>
    <message>
        <source>Think backwards: which place would be hardest to leave again?</source>
        <translation>Raisonne à l’envers&#xa0;: d’où serait-il le plus dur de repartir&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Overwriting</name>
    <message>
        <source>This is a file being read, which is never overwritten without --force.</source>
        <translation>Ce fichier est en cours de lecture, et n’est jamais écrasé sans --force.</translation>
    </message>
    <message>
        <source>This holds a level or a pack. Choose another name, or replace it with --force.</source>
        <translation>Ce fichier contient un niveau ou un pack. Choisis un autre nom, ou remplace-le avec --force.</translation>
    </message>
    <message>
        <source>Its comments would be dropped. Choose another name, or replace it with --force.</source>
        <translation>Ses commentaires seraient perdus. Choisis un autre nom, ou remplace-le avec --force.</translation>
    </message>
</context>
<context>
    <name>PieceText</name>
    <message>
        <source>Ring key</source>
        <translation>Clé anneau</translation>
    </message>
    <message>
        <source>Heart key</source>
        <translation>Clé cœur</translation>
    </message>
    <message>
        <source>Triangle key</source>
        <translation>Clé triangle</translation>
    </message>
    <message>
        <source>A key opens every door with its sign, for good.</source>
        <translation>Une clé ouvre pour de bon toutes les portes à son symbole.</translation>
    </message>
    <message>
        <source>Ring door</source>
        <translation>Porte anneau</translation>
    </message>
    <message>
        <source>Heart door</source>
        <translation>Porte cœur</translation>
    </message>
    <message>
        <source>Triangle door</source>
        <translation>Porte triangle</translation>
    </message>
    <message>
        <source>A door is a wall until the snake has taken a key with its sign.</source>
        <translation>Une porte est un mur tant que le serpent n’a pas pris une clé à son symbole.</translation>
    </message>
    <message>
        <source>The door was locked.</source>
        <translation>La porte était fermée à clé.</translation>
    </message>
    <message>
        <source>It could be won without the marked doors, but the snake cannot fetch their keys and get through.</source>
        <translation>Il serait gagnable sans les portes marquées, mais le serpent ne peut pas prendre leurs clés puis les franchir.</translation>
    </message>
    <message>
        <source>Cross plate</source>
        <translation>Dalle croix</translation>
    </message>
    <message>
        <source>Moon plate</source>
        <translation>Dalle lune</translation>
    </message>
    <message>
        <source>Diamond plate</source>
        <translation>Dalle losange</translation>
    </message>
    <message>
        <source>A plate holds the gates with its sign open while the snake or a box lies on it.</source>
        <translation>Une dalle tient ouvertes les grilles à son symbole tant que le serpent ou une caisse est dessus.</translation>
    </message>
    <message>
        <source>Cross gate</source>
        <translation>Grille croix</translation>
    </message>
    <message>
        <source>Moon gate</source>
        <translation>Grille lune</translation>
    </message>
    <message>
        <source>Diamond gate</source>
        <translation>Grille losange</translation>
    </message>
    <message>
        <source>A gate is a wall unless a plate with its sign is pressed. It never shuts on anything.</source>
        <translation>Une grille est un mur, sauf si une dalle à son symbole est enfoncée. Elle ne se referme jamais sur quoi que ce soit.</translation>
    </message>
    <message>
        <source>The gate was shut.</source>
        <translation>La grille était fermée.</translation>
    </message>
    <message>
        <source>It could be won without the marked gates, but nothing holds them open in time. Try a nearer plate, a longer snake or a box.</source>
        <translation>Il serait gagnable sans les grilles marquées, mais rien ne les tient ouvertes au bon moment. Essaie une dalle plus proche, un serpent plus long ou une caisse.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caisse</translation>
    </message>
    <message>
        <source>The head pushes a box, one at a time, if there is room behind it.</source>
        <translation>La tête pousse une caisse, une seule à la fois, s’il y a de la place derrière.</translation>
    </message>
    <message>
        <source>The box could not move.</source>
        <translation>La caisse était bloquée.</translation>
    </message>
    <message>
        <source>It could be won without the marked boxes, but they cannot be pushed out of the way.</source>
        <translation>Il serait gagnable sans les caisses marquées, mais impossible de les écarter du chemin.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Terrier</translation>
    </message>
    <message>
        <source>The burrow opens when every bean is eaten. Go in to win.</source>
        <translation>Le terrier s’ouvre quand tous les haricots sont mangés. Entres-y pour gagner.</translation>
    </message>
    <message>
        <source>Every bean can be eaten, but after that the snake cannot get to a burrow.</source>
        <translation>Tous les haricots peuvent être mangés, mais le serpent ne peut plus ensuite rejoindre de terrier.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>The arrow pointed the other way.</source>
        <translation>La flèche pointait dans l’autre sens.</translation>
    </message>
    <message>
        <source>It could be won without the marked arrows, which send the snake the wrong way.</source>
        <translation>Il serait gagnable sans les flèches marquées, qui envoient le serpent du mauvais côté.</translation>
    </message>
    <message>
        <source>An arrow moves the snake on by itself, and cannot be entered from the front.</source>
        <translation>Une flèche fait avancer le serpent toute seule, et ne se prend pas de face.</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Par: %L1</source>
        <translation>Par&#xa0;: %L1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>The snake has no start.</source>
        <translation>Le serpent n’a pas de départ.</translation>
    </message>
    <message>
        <source>There are %1 starts, and at most %2 are allowed.</source>
        <translation>Il y a %1 départs, pour un maximum de %2.</translation>
    </message>
    <message>
        <source>The snake has no room: a classic game needs more open cells than the starting length, and there are %1.</source>
        <translation>Le serpent manque de place&#xa0;: une partie classique demande plus de cases libres que la longueur de départ, et il y en a %1.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 has no twin.</source>
        <translation>Le portail %1 en %2 n’a pas de jumeau.</translation>
    </message>
    <message>
        <source>Portal %1 is on the map %2 times instead of twice.</source>
        <translation>Le portail %1 figure %2 fois sur la carte au lieu de deux.</translation>
    </message>
    <message>
        <source>The goal is to eat all the beans, but there are none.</source>
        <translation>Le but est de manger tous les haricots, mais il n’y en a aucun.</translation>
    </message>
    <message>
        <source>The bean at %1 cannot be reached.</source>
        <translation>Le haricot en %1 est inaccessible.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) cannot be reached, the first at %1.</source>
        <translation>
            <numerusform>%Ln haricot est inaccessible, en %1.</numerusform>
            <numerusform>%Ln haricots sont inaccessibles, le premier en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pieces, such as the one at %1, need the goal “Eat all beans to win”.</source>
        <translation>Les éléments, comme celui en %1, demandent le but «&#xa0;Manger tous les haricots&#xa0;».</translation>
    </message>
    <message>
        <source>The burrow at %1 cannot be reached.</source>
        <translation>Le terrier en %1 est inaccessible.</translation>
    </message>
    <message>
        <source>The arrows at %1 form a ring, which the snake can never leave.</source>
        <translation>Les flèches en %1 forment une boucle dont le serpent ne peut jamais sortir.</translation>
    </message>
    <message>
        <source>“%1” at %2 has no “%3” to go with it.</source>
        <extracomment>Such as: “Ring key” at [3, 4] has no “Ring door” to go with it.</extracomment>
        <translation>«&#xa0;%1&#xa0;» en %2 n’a pas de «&#xa0;%3&#xa0;» qui lui corresponde.</translation>
    </message>
    <message>
        <source>Going straight on from the start at %1 crashes within three moves.</source>
        <translation>Aller tout droit depuis le départ en %1 mène à une collision en trois coups au plus.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 can be entered from a side that leads into a crash.</source>
        <translation>Le portail %1 en %2 peut être pris par un côté qui mène à une collision.</translation>
    </message>
    <message>
        <source>The bean at %1 has no way out for the snake.</source>
        <translation>Le haricot en %1 ne laisse aucune issue au serpent.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) have no way out for the snake, the first at %1.</source>
        <translation>
            <numerusform>%Ln haricot ne laisse aucune issue au serpent, en %1.</numerusform>
            <numerusform>%Ln haricots ne laissent aucune issue au serpent, le premier en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor at %1 is sealed off.</source>
        <translation>Le sol en %1 est emmuré.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor cell(s) are sealed off, the first at %1.</source>
        <translation>
            <numerusform>%Ln case de sol est emmurée, en %1.</numerusform>
            <numerusform>%Ln cases de sol sont emmurées, la première en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stored solution does not win on its last move, so it is ignored.</source>
        <translation>La solution enregistrée ne gagne pas à son dernier coup&#xa0;: elle est ignorée.</translation>
    </message>
    <message>
        <source>The key “%1” is not known to this version. It is kept, but has no effect.</source>
        <translation>Cette version ne connaît pas la clé «&#xa0;%1&#xa0;». Elle est conservée, mais sans effet.</translation>
    </message>
    <message>
        <source>Two starts face each other closely, so their snakes would meet at once.</source>
        <translation>Deux départs se font face de près&#xa0;: leurs serpents se heurteraient aussitôt.</translation>
    </message>
    <message>
        <source>At this speed, every way to %1 has two turns within %2 ms.</source>
        <translation>À cette vitesse, tout chemin vers %1 a deux virages en %2 ms.</translation>
    </message>
    <message>
        <source>The start at %1 is walled off from the first, so their snakes can never meet.</source>
        <translation>Le départ en %1 est isolé du premier&#xa0;: leurs serpents ne peuvent jamais se croiser.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“beansnake --help” explains the commands.</source>
        <translation>«&#xa0;beansnake --help&#xa0;» explique les commandes.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “beansnake --help” lists the commands that need none.</source>
        <translation>Aucun écran où ouvrir une fenêtre. «&#xa0;beansnake --help&#xa0;» liste les commandes qui s’en passent.</translation>
    </message>
    <message>
        <source>The game or unsaved work could not be kept.</source>
        <translation>Impossible de garder la partie ou le travail non enregistré.</translation>
    </message>
    <message>
        <source>Beansnake</source>
        <translation>Beansnake</translation>
    </message>
</context>
<context>
    <name>ProgramSeat</name>
    <message>
        <source>The program could not be started: %1</source>
        <translation>Le programme n’a pas pu être lancé&#xa0;: %1</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>Le programme s’est arrêté.</translation>
    </message>
    <message>
        <source>The program did not answer within two seconds.</source>
        <translation>Le programme n’a pas répondu en deux secondes.</translation>
    </message>
    <message>
        <source>The program answered “%1” instead of U, D, L or R.</source>
        <translation>Le programme a répondu «&#xa0;%1&#xa0;» au lieu de U, D, L ou R.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Is there another way?</source>
        <translation>Y a-t-il un autre chemin&#xa0;?</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>Le rendre plus dur</translation>
    </message>
    <message>
        <source>How hard is it?</source>
        <translation>Quelle difficulté&#xa0;?</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>Pourquoi pas&#xa0;?</translation>
    </message>
    <message>
        <source>Give it a round</source>
        <translation>Lui donner un circuit</translation>
    </message>
    <message numerus="yes">
        <source>The replay&apos;s %Ln move(s) are drawn in red.</source>
        <translation>
            <numerusform>Le replay compte %Ln coup, tracé en rouge.</numerusform>
            <numerusform>Les %Ln coups du replay sont tracés en rouge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made the %Ln move(s) drawn in red.</source>
        <translation>
            <numerusform>%1 a joué %Ln coup, tracé en rouge.</numerusform>
            <numerusform>%1 a joué les %Ln coups tracés en rouge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %Ln coup</numerusform>
            <numerusform>%1&#xa0;: %Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 to %L3 moves</source>
        <translation>%1&#xa0;: de %L2 à %L3 coups</translation>
    </message>
    <message>
        <source>No wall changes were found that give it a round.</source>
        <translation>Aucun changement de murs trouvé ne lui donne un circuit.</translation>
    </message>
    <message>
        <source>The fewest changes found that give it a round:</source>
        <translation>Le moins de changements trouvés pour avoir un circuit&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>Add or remove %Ln wall(s)</source>
        <translation>
            <numerusform>Ajouter ou retirer %Ln mur</numerusform>
            <numerusform>Ajouter ou retirer %Ln murs</numerusform>
        </translation>
    </message>
    <message>
        <source>The story of this win</source>
        <translation>Le récit de cette solution</translation>
    </message>
    <message>
        <source>Is it needed?</source>
        <translation>Est-ce nécessaire&#xa0;?</translation>
    </message>
    <message>
        <source>What must come first?</source>
        <translation>Par quoi faut-il commencer&#xa0;?</translation>
    </message>
    <message>
        <source>Where is it lost?</source>
        <translation>Où perd-on&#xa0;?</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Montrer pourquoi</translation>
    </message>
    <message>
        <source>The marked cells show it.</source>
        <translation>Les cases marquées le montrent.</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Est-ce équitable&#xa0;?</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Start %L1: %2</source>
        <translation>Départ %L1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No: the marked starts win too often or too seldom.</source>
        <translation>Non&#xa0;: les départs marqués gagnent trop souvent ou trop rarement.</translation>
    </message>
    <message>
        <source>Too few rounds were played to tell.</source>
        <translation>Trop peu de manches ont été jouées pour le dire.</translation>
    </message>
    <message>
        <source>Yes, as far as these rounds can tell.</source>
        <translation>Oui, d’après ces manches.</translation>
    </message>
    <message numerus="yes">
        <source>Each start’s share of the wins in %Ln round(s) among computers:</source>
        <translation>
            <numerusform>Part des victoires de chaque départ en %Ln manche entre ordis&#xa0;:</numerusform>
            <numerusform>Part des victoires de chaque départ en %Ln manches entre ordis&#xa0;:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message>
        <source>Your best</source>
        <translation>Ton record</translation>
    </message>
    <message>
        <source>The ghost</source>
        <translation>Le fantôme</translation>
    </message>
    <message>
        <source>The ghost is your best run: %1.</source>
        <translation>Le fantôme, c’est ton record&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 scored %2. Beat that!</source>
        <translation>%1 a marqué %2. À toi de faire mieux&#xa0;!</translation>
    </message>
    <message>
        <source>%1 won in %2. Can you do better?</source>
        <translation>%1 a gagné en %2. Feras-tu mieux&#xa0;?</translation>
    </message>
    <message>
        <source>%1 got as far as %2. Can you do better?</source>
        <translation>%1 a atteint %2. Feras-tu mieux&#xa0;?</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Ex æquo&#xa0;!</translation>
    </message>
    <message>
        <source>You beat your best!</source>
        <translation>Tu as battu ton record&#xa0;!</translation>
    </message>
    <message>
        <source>Your best run stands</source>
        <translation>Ton record tient bon</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Tu as battu le fantôme&#xa0;!</translation>
    </message>
    <message>
        <source>You beat %1!</source>
        <translation>Tu as battu %1&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>Only one of you got to the burrow.</source>
        <translation>Un seul de vous deux a rejoint le terrier.</translation>
    </message>
    <message>
        <source>You are %1 ahead.</source>
        <translation>Tu as %1 d’avance.</translation>
    </message>
    <message>
        <source>You are %1 behind.</source>
        <translation>Tu as %1 de retard.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln haricot</numerusform>
            <numerusform>%Ln haricots</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <comment>seconds</comment>
        <translation>%L1&#xa0;s</translation>
    </message>
</context>
<context>
    <name>RecordEntry</name>
    <message>
        <source>Sprints</source>
        <translation>Sprints</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Daily runs</source>
        <translation>Courses du jour</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>“%1” is complete!</source>
        <translation>Pack «&#xa0;%1&#xa0;» terminé&#xa0;!</translation>
    </message>
    <message>
        <source>The autopilot wins</source>
        <translation>Le pilote auto gagne</translation>
    </message>
    <message>
        <source>The autopilot crashed</source>
        <translation>Le pilote auto s’est écrasé</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Coincé&#xa0;!</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>Collision&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>coup</numerusform>
            <numerusform>coups</numerusform>
        </translation>
    </message>
    <message>
        <source>on par</source>
        <translation>dans le par</translation>
    </message>
    <message>
        <source>%L1 under par</source>
        <translation>%L1 sous le par</translation>
    </message>
    <message>
        <source>%L1 over par</source>
        <translation>%L1 de plus que le par</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>Il n’y a plus d’issue.</translation>
    </message>
    <message>
        <source>You ran into the edge of the board.</source>
        <translation>Tu as heurté le bord du plateau.</translation>
    </message>
    <message>
        <source>You ran into a wall.</source>
        <translation>Tu as heurté un mur.</translation>
    </message>
    <message>
        <source>You ran into yourself.</source>
        <translation>Tu as heurté ton propre corps.</translation>
    </message>
    <message>
        <source>Safe in the burrow.</source>
        <translation>À l’abri dans le terrier.</translation>
    </message>
    <message>
        <source>Every bean is eaten.</source>
        <translation>Tous les haricots sont mangés.</translation>
    </message>
    <message>
        <source>The target is reached.</source>
        <translation>L’objectif est atteint.</translation>
    </message>
    <message>
        <source>The whole board is filled.</source>
        <translation>Tout le plateau est rempli.</translation>
    </message>
    <message>
        <source>All its levels are won. This one: %1</source>
        <translation>Tous ses niveaux sont gagnés. Celui-ci&#xa0;: %1</translation>
    </message>
    <message>
        <source>With help: one star, and no high score.</source>
        <translation>Avec aide&#xa0;: une étoile, et pas de record.</translation>
    </message>
    <message>
        <source>With help: no high score.</source>
        <translation>Avec aide&#xa0;: pas de record.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>Gagne en %Ln coup pour une étoile de plus.</numerusform>
            <numerusform>Gagne en %Ln coups pour une étoile de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last level of “%1”. Well played!</source>
        <translation>C’était le dernier niveau de «&#xa0;%1&#xa0;». Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Number %1 in the high scores at this speed.</source>
        <translation>Numéro %1 des records à cette vitesse.</translation>
    </message>
    <message>
        <source>Your best score at this speed!</source>
        <translation>Ton meilleur score à cette vitesse&#xa0;!</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Autres puzzles</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rembobiner</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Retour à l’éditeur</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>Défier ton record</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>With help: one star, and no day for your streak.</source>
        <translation>Avec aide&#xa0;: une étoile, et pas de jour pour ta série.</translation>
    </message>
    <message>
        <source>You saw the answer, so this is no day for your streak.</source>
        <translation>Tu as vu la solution&#xa0;: ce jour ne compte pas pour ta série.</translation>
    </message>
    <message>
        <source>Beansnake, %1</source>
        <translation>Beansnake, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Série&#xa0;: %Ln jour</numerusform>
            <numerusform>Série&#xa0;: %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fewest moves yet!</source>
        <translation>Ton plus petit nombre de coups&#xa0;!</translation>
    </message>
    <message>
        <source>Where was it lost?</source>
        <translation>Où ai-je perdu&#xa0;?</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>A new look for your snake is in the settings: %1.</source>
        <translation>Un nouveau look pour ton serpent t’attend dans les réglages&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Arrivée&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln haricot</numerusform>
            <numerusform>%Ln haricots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <translation>
            <numerusform>point</numerusform>
            <numerusform>points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %Ln bean(s)</source>
        <translation>
            <numerusform>sur %Ln haricot</numerusform>
            <numerusform>sur %Ln haricots</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly your best time.</source>
        <translation>Exactement ton meilleur temps.</translation>
    </message>
    <message>
        <source>%1 quicker than your best.</source>
        <translation>%1 de moins que ton record.</translation>
    </message>
    <message>
        <source>%1 behind your best.</source>
        <translation>%1 de plus que ton record.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message numerus="yes">
        <source>Yes, by a round of %Ln cell(s)</source>
        <translation>
            <numerusform>Oui, par un circuit de %Ln case</numerusform>
            <numerusform>Oui, par un circuit de %Ln cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, though it has no round</source>
        <translation>Oui, bien qu’il n’ait pas de circuit</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Incertain</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Not sure: it has no round</source>
        <translation>Incertain&#xa0;: il n’a pas de circuit</translation>
    </message>
    <message>
        <source>An empty board with two odd sides can be filled at growth 1, by a round that leaves out one corner.</source>
        <translation>Un plateau vide aux deux côtés impairs se remplit avec une croissance de 1, par un circuit qui omet un coin.</translation>
    </message>
    <message>
        <source>A snake that keeps to it never meets itself.</source>
        <translation>Un serpent qui le suit ne se heurte jamais.</translation>
    </message>
    <message>
        <source>The marked pocket has one way in, so a bean there can be a death trap.</source>
        <translation>Le recoin marqué n’a qu’une entrée&#xa0;: un haricot peut y être un piège mortel.</translation>
    </message>
    <message>
        <source>A round steps on the two colours of a chessboard in turn, and there are more cells of the marked colour.</source>
        <translation>Un circuit alterne entre les deux couleurs d’un damier, et la couleur marquée compte plus de cases.</translation>
    </message>
    <message>
        <source>The cell between the marked ones has too many neighbours that can only be passed through it.</source>
        <translation>La case entre celles qui sont marquées a trop de voisines qu’on ne peut traverser qu’en passant par elle.</translation>
    </message>
    <message>
        <source>The marked cells force a loop that closes before it has been everywhere.</source>
        <translation>Les cases marquées imposent une boucle qui se ferme avant d’être passée partout.</translation>
    </message>
    <message>
        <source>The marked cells have too few neighbours between them for each to be entered and left.</source>
        <translation>Les cases marquées ont trop peu de voisines à elles toutes pour qu’on puisse entrer dans chacune et en sortir.</translation>
    </message>
    <message>
        <source>Every way round was tried, and most fail at the marked cells.</source>
        <translation>Tous les circuits ont été essayés, et la plupart échouent aux cases marquées.</translation>
    </message>
    <message>
        <source>The search found no round, and no proof that there is none.</source>
        <translation>La recherche n’a trouvé ni circuit, ni preuve qu’il n’en existe pas.</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Eat all beans to win</source>
        <translation>Manger tous les haricots</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fermés</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>Ouverts</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardin</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Haie</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Temple</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neige</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>With every bean</source>
        <translation>À chaque haricot</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln bean(s)</source>
        <translation>
            <numerusform>Après %Ln haricot</numerusform>
            <numerusform>Tous les %Ln haricots</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 moves a second)</source>
        <translation>%1 (%2 coups par seconde)</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Sommet</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>Crashed into the edge.</source>
        <translation>Collision avec le bord.</translation>
    </message>
    <message>
        <source>Crashed into a wall.</source>
        <translation>Collision avec un mur.</translation>
    </message>
    <message>
        <source>Crashed into itself.</source>
        <translation>Collision avec lui-même.</translation>
    </message>
    <message>
        <source>Crashed. %1</source>
        <translation>Collision. %1</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Gagné.</translation>
    </message>
    <message>
        <source>Still playing.</source>
        <translation>Partie en cours.</translation>
    </message>
    <message>
        <source>%1: A replay has its own moves, so --moves cannot be used.</source>
        <translation>%1&#xa0;: un replay a ses propres coups, --moves est donc inutilisable.</translation>
    </message>
    <message>
        <source>Moves: %1, beans: %2, score: %3, game time: %4 ms, speed: %5</source>
        <translation>Coups&#xa0;: %1, haricots&#xa0;: %2, score&#xa0;: %3, temps de jeu&#xa0;: %4 ms, vitesse&#xa0;: %5</translation>
    </message>
    <message>
        <source>Length: %1, head at [%2, %3]</source>
        <translation>Longueur&#xa0;: %1, tête en [%2, %3]</translation>
    </message>
</context>
<context>
    <name>ScreenWaker</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Partie à la manette</translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Can it be won? %1</source>
        <translation>Peut-on le gagner&#xa0;? %1</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>Peut-on le remplir&#xa0;? %1</translation>
    </message>
    <message>
        <source>Move %1 of --after ends the game, so there is nothing left to solve.</source>
        <translation>Le coup %1 de --after termine la partie&#xa0;: il ne reste rien à résoudre.</translation>
    </message>
    <message>
        <source>It was lost by move %1.</source>
        <translation>C’était perdu dès le coup %1.</translation>
    </message>
    <message>
        <source>Every win uses: %1</source>
        <translation>Toute solution utilise&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <translation>Pas nécessaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Forced orders: %1</source>
        <translation>Ordres imposés&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Noodle</source>
        <extracomment>A name for a snake.</extracomment>
        <translation>Nouille</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Bretzel</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>Mangue</translation>
    </message>
    <message>
        <source>Pepper</source>
        <translation>Piment</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>Gaufre</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Pickle</source>
        <translation>Cornichon</translation>
    </message>
    <message>
        <source>Shoelace</source>
        <translation>Lacet</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>Ravioli</translation>
    </message>
</context>
<context>
    <name>SettingsTabs</name>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Each level’s own</source>
        <translation>Celle de chaque niveau</translation>
    </message>
    <message>
        <source>On every level</source>
        <translation>Dans tous les niveaux</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>Selon le système (%1)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Selon le niveau</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Beans to scatter</source>
        <translation>Haricots à semer</translation>
    </message>
    <message>
        <source>To eat them all, on a map that has none</source>
        <translation>Pour tout manger, si la carte n’en a pas</translation>
    </message>
    <message>
        <source>Fewer beans</source>
        <translation>Moins de haricots</translation>
    </message>
    <message>
        <source>More beans</source>
        <translation>Plus de haricots</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Mode doux</translation>
    </message>
    <message>
        <source>Wait at obstacles, but set no high scores</source>
        <translation>Attendre aux obstacles, mais sans records</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bords</translation>
    </message>
    <message>
        <source>Rules apply from the next game, or at once if this one has not begun.</source>
        <translation>Les règles s’appliquent à la prochaine partie, ou tout de suite si celle-ci n’a pas commencé.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln star(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %2 sur %Ln étoile</numerusform>
            <numerusform>%1&#xa0;: %2 sur %Ln étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>This theme has a snake of its own.</source>
        <translation>Ce thème a son propre serpent.</translation>
    </message>
    <message>
        <source>Stars earn more looks.</source>
        <translation>Les étoiles débloquent d’autres looks.</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no gliding and no effects</source>
        <translation>Moins &amp;d’animations&#xa0;: ni glissement ni effets</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>This pack cannot be sent.</source>
        <translation>Impossible d’envoyer ce pack.</translation>
    </message>
    <message>
        <source>A pack holds 1 to %1 levels.</source>
        <translation>Un pack contient de 1 à %1 niveaux.</translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>«&#xa0;%1&#xa0;» est laissé de côté. %2</translation>
    </message>
    <message>
        <source>Checking that it can be won…</source>
        <translation>Vérification qu’il est gagnable…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Et %Ln autre.</numerusform>
            <numerusform>Et %Ln autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of it can be played to a win.</source>
        <translation>Tout n’y est pas gagnable.</translation>
    </message>
    <message>
        <source>&amp;Send Anyway</source>
        <translation>&amp;Envoyer quand même</translation>
    </message>
    <message>
        <source>It does not fit into a code.</source>
        <translation>Il ne tient pas dans un code.</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Enregistrer le pack</translation>
    </message>
    <message>
        <source>Packs (*.pack.json)</source>
        <translation>Packs (*.pack.json)</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exporter l’image</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a share code first.</source>
        <translation>Aucun texte à coller. Copie d’abord un code de partage.</translation>
    </message>
    <message>
        <source>The text cannot be opened as a level.</source>
        <translation>Impossible d’ouvrir ce texte comme niveau.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>To divide it, select them all and move them to a new pack.</source>
        <translation>Pour le diviser, sélectionne-les tous et déplace-les dans un nouveau pack.</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level.</source>
        <translation>«&#xa0;%1&#xa0;», un niveau de Beansnake.</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level from %2.</source>
        <translation>«&#xa0;%1&#xa0;», un niveau de Beansnake par %2.</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels.</source>
        <translation>«&#xa0;%1&#xa0;», un pack de niveaux de Beansnake.</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels from %2.</source>
        <translation>«&#xa0;%1&#xa0;», un pack de niveaux de Beansnake par %2.</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1”.</source>
        <translation>Un défi Beansnake sur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1” from %2.</source>
        <translation>%2 te lance un défi Beansnake sur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1”.</source>
        <translation>Une position du puzzle Beansnake «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1” from %2.</source>
        <translation>Une position du puzzle Beansnake «&#xa0;%1&#xa0;», envoyée par %2.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dessin en cours…</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it into any message.</source>
        <translation>L’image est copiée. Colle-la dans un message.</translation>
    </message>
    <message>
        <source>Save as GIF</source>
        <translation>Enregistrer en GIF</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>Animations GIF (*.gif)</translation>
    </message>
    <message>
        <source>This cannot become a web page.</source>
        <translation>Impossible d’en faire une page web.</translation>
    </message>
    <message>
        <source>Copy this message, and press Ctrl+V in Beansnake.</source>
        <translation>Copie ce message, puis appuie sur Ctrl+V dans Beansnake.</translation>
    </message>
    <message numerus="yes">
        <source>The message is copied (%Ln character(s)). Paste it into any chat.</source>
        <translation>
            <numerusform>Le message est copié (%Ln caractère). Colle-le dans une discussion.</numerusform>
            <numerusform>Le message est copié (%Ln caractères). Colle-le dans une discussion.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as Web Page</source>
        <translation>Exporter en page web</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Pages web (*.html)</translation>
    </message>
    <message>
        <source>Making the file…</source>
        <translation>Création du fichier…</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>«&#xa0;%1&#xa0;» est enregistré.</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Impossible d’enregistrer «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Moved up.</source>
        <translation>Un pas vers le haut.</translation>
    </message>
    <message>
        <source>Moved right.</source>
        <translation>Un pas à droite.</translation>
    </message>
    <message>
        <source>Moved down.</source>
        <translation>Un pas vers le bas.</translation>
    </message>
    <message>
        <source>Moved left.</source>
        <translation>Un pas à gauche.</translation>
    </message>
    <message>
        <source>Carried up.</source>
        <translation>La flèche t’emmène en haut.</translation>
    </message>
    <message>
        <source>Carried right.</source>
        <translation>La flèche t’emmène à droite.</translation>
    </message>
    <message>
        <source>Carried down.</source>
        <translation>La flèche t’emmène en bas.</translation>
    </message>
    <message>
        <source>Carried left.</source>
        <translation>La flèche t’emmène à gauche.</translation>
    </message>
    <message>
        <source>Now on: %1.</source>
        <translation>Tu es sur : %1.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>haut</translation>
    </message>
    <message>
        <source>right</source>
        <translation>droite</translation>
    </message>
    <message>
        <source>down</source>
        <translation>bas</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gauche</translation>
    </message>
    <message>
        <source>The next moves: %1.</source>
        <translation>Les prochains coups : %1.</translation>
    </message>
    <message>
        <source>Ate the last bean.</source>
        <translation>Dernier haricot mangé.</translation>
    </message>
    <message>
        <source>Ate a bean, %L1 to go.</source>
        <translation>Haricot mangé, encore %L1.</translation>
    </message>
    <message>
        <source>Ate a bean.</source>
        <translation>Haricot mangé.</translation>
    </message>
    <message>
        <source>Ate the gold.</source>
        <translation>Or mangé.</translation>
    </message>
    <message>
        <source>Picked up: %1.</source>
        <translation>Tu as ramassé : %1.</translation>
    </message>
    <message>
        <source>Pushed the box.</source>
        <translation>Caisse poussée.</translation>
    </message>
    <message>
        <source>Pushed the box to %1.</source>
        <translation>Caisse poussée en %1.</translation>
    </message>
    <message>
        <source>Went through portal %L1.</source>
        <translation>Portail %L1 franchi.</translation>
    </message>
    <message>
        <source>Pressed: %1.</source>
        <translation>Enfoncée : %1.</translation>
    </message>
    <message>
        <source>Open only until it is clear: %1.</source>
        <translation>Ouverte tant qu’elle est occupée : %1.</translation>
    </message>
    <message>
        <source>Opened: %1.</source>
        <translation>Ouverture : %1.</translation>
    </message>
    <message>
        <source>Closed: %1.</source>
        <translation>Fermeture : %1.</translation>
    </message>
    <message>
        <source>Came out of its twin.</source>
        <translation>Tu ressors par son jumeau.</translation>
    </message>
    <message>
        <source>Head and tail changed places.</source>
        <translation>La tête et la queue se sont échangées.</translation>
    </message>
    <message>
        <source>A bean fled.</source>
        <translation>Un haricot s’est enfui.</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nouveau : %1</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>Eat bean %L1</source>
        <translation>Manger le haricot %L1</translation>
    </message>
    <message>
        <source>Take the key</source>
        <translation>Prendre la clé</translation>
    </message>
    <message>
        <source>Push the box onto the plate</source>
        <translation>Pousser la caisse sur la dalle</translation>
    </message>
    <message>
        <source>Push the box into the gate</source>
        <translation>Pousser la caisse dans la grille</translation>
    </message>
    <message>
        <source>Push the box</source>
        <translation>Pousser la caisse</translation>
    </message>
    <message>
        <source>Pass the door</source>
        <translation>Passer la porte</translation>
    </message>
    <message>
        <source>Pass the gate</source>
        <translation>Passer la grille</translation>
    </message>
    <message>
        <source>Hold the gate open with the body, and pass it</source>
        <translation>Tenir la grille ouverte avec le corps et la passer</translation>
    </message>
    <message>
        <source>Go through the portal</source>
        <translation>Traverser le portail</translation>
    </message>
    <message>
        <source>Ride the arrows</source>
        <translation>Suivre les flèches</translation>
    </message>
    <message>
        <source>Go down the burrow</source>
        <translation>Entrer dans le terrier</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>As the theme says</source>
        <translation>Selon le thème</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardin</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>Old phone</source>
        <translation>Vieux mobile</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagon</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Joli cœur</translation>
    </message>
    <message>
        <source>Zebra</source>
        <translation>Zèbre</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>Nuit étoilée</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Royal</translation>
    </message>
</context>
<context>
    <name>TrickReplies</name>
    <message>
        <source>Portals</source>
        <translation>Portails</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Haricot</translation>
    </message>
    <message numerus="yes">
        <source>The level can be won without %Ln of them. Click one to see how.</source>
        <translation>
            <numerusform>On peut se passer de %Ln d’entre eux. Clique dessus pour voir comment.</numerusform>
            <numerusform>On peut se passer de %Ln d’entre eux. Clique sur l’un pour voir comment.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every win uses them all.</source>
        <translation>Toute solution les utilise tous.</translation>
    </message>
    <message>
        <source>No way round any of them has been found.</source>
        <translation>Aucun moyen d’en contourner un n’a été trouvé.</translation>
    </message>
    <message>
        <source>%1: needed</source>
        <translation>%1&#xa0;: nécessaire</translation>
    </message>
    <message>
        <source>%1: not sure</source>
        <translation>%1&#xa0;: incertain</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s) without it</source>
        <translation>
            <numerusform>%1&#xa0;: évitable en %Ln coup</numerusform>
            <numerusform>%1&#xa0;: évitable en %Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: any bean or key can come before any other.</source>
        <translation>Rien n’est imposé&#xa0;: tout haricot ou clé peut précéder les autres.</translation>
    </message>
    <message>
        <source>No forced order has been proved.</source>
        <translation>Aucun ordre imposé n’a été prouvé.</translation>
    </message>
    <message>
        <source>Every win follows the arrows.</source>
        <translation>Toute solution suit les flèches.</translation>
    </message>
    <message>
        <source>Every win follows the arrows, and there may be more.</source>
        <translation>Toute solution suit les flèches, et il peut y en avoir d’autres.</translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%1 avant %2</translation>
    </message>
    <message>
        <source>Otherwise the snake is too long.</source>
        <translation>Sinon, le serpent est trop long.</translation>
    </message>
    <message>
        <source>Otherwise the snake is too short.</source>
        <translation>Sinon, le serpent est trop court.</translation>
    </message>
    <message>
        <source>Click a line to go to its move.</source>
        <translation>Clique sur une ligne pour aller à son coup.</translation>
    </message>
    <message>
        <source>Eat beans %L1 to %L2</source>
        <translation>Manger les haricots %L1 à %L2</translation>
    </message>
    <message>
        <source>After these early moves no win is left:</source>
        <translation>Après ces premiers coups, on ne peut plus gagner&#xa0;:</translation>
    </message>
    <message>
        <source>Going straight for the first few things loses nothing.</source>
        <translation>Aller droit aux premiers objets ne fait pas perdre.</translation>
    </message>
    <message>
        <source>No early move has been proved to lose.</source>
        <translation>Aucun des premiers coups n’est prouvé perdant.</translation>
    </message>
    <message numerus="yes">
        <source>Your win, drawn in red, took %Ln move(s) more than the shortest known.</source>
        <translation>
            <numerusform>Ta solution, en rouge, prend %Ln coup de plus que la plus courte connue.</numerusform>
            <numerusform>Ta solution, en rouge, prend %Ln coups de plus que la plus courte connue.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your win, drawn in red, is as short as any known.</source>
        <translation>Ta solution, en rouge, égale la plus courte connue.</translation>
    </message>
    <message>
        <source>It goes round the trick: it never uses %1.</source>
        <translation>Elle contourne l’astuce&#xa0;: elle n’utilise jamais %1.</translation>
    </message>
    <message>
        <source>It is another way: it never uses %1.</source>
        <translation>C’est une autre façon&#xa0;: elle n’utilise jamais %1.</translation>
    </message>
    <message>
        <source>It is the same way.</source>
        <translation>C’est la même façon.</translation>
    </message>
    <message>
        <source>It is another way.</source>
        <translation>C’est une autre façon.</translation>
    </message>
    <message>
        <source>It was lost by move %L1 of %L2.</source>
        <translation>C’était perdu dès le coup %L1 sur %L2.</translation>
    </message>
    <message>
        <source>A win was still left after move %L1.</source>
        <translation>On pouvait encore gagner après le coup %L1.</translation>
    </message>
    <message>
        <source>No move was proved to lose it.</source>
        <translation>Aucun coup n’est prouvé perdant.</translation>
    </message>
    <message>
        <source>Go this way</source>
        <translation>Passer par ici</translation>
    </message>
    <message>
        <source>Eat the bean</source>
        <translation>Manger le haricot</translation>
    </message>
    <message>
        <source>Move %L1: %2</source>
        <translation>Coup %L1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A box on a red cell never helps again.</source>
        <translation>Une caisse sur une case rouge ne sert plus à rien.</translation>
    </message>
</context>
<context>
    <name>Twists</name>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Catch it in time</source>
        <translation>Attrape-le à temps</translation>
    </message>
    <message>
        <source>In a classic game, a golden bean appears each time this many beans are eaten.</source>
        <translation>En partie classique, un haricot d’or apparaît chaque fois que ce nombre de haricots est mangé.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>They sprout as you eat</source>
        <translation>Tu manges, ils poussent</translation>
    </message>
    <message>
        <source>New walls</source>
        <translation>Murs en plus</translation>
    </message>
    <message>
        <source>In a classic game, a wall sprouts each time this many beans are eaten.</source>
        <translation>En partie classique, un mur pousse chaque fois que ce nombre de haricots est mangé.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Saut</translation>
    </message>
    <message>
        <source>Leap to its twin</source>
        <translation>Saute à son jumeau</translation>
    </message>
    <message>
        <source>Bite a bean, and you come out of its twin, heading the same way.</source>
        <translation>Croque un haricot&#xa0;: tu ressors de son jumeau, dans la même direction.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Volte-face</translation>
    </message>
    <message>
        <source>Head and tail swap</source>
        <translation>Tête-à-queue</translation>
    </message>
    <message>
        <source>At every bean, head and tail change places.</source>
        <translation>À chaque haricot, la tête et la queue s’échangent.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Fuyards</translation>
    </message>
    <message>
        <source>The beans flee</source>
        <translation>Les haricots fuient</translation>
    </message>
    <message>
        <source>A bean that sees you coming flees at half your pace.</source>
        <translation>Un haricot qui te voit venir fuit deux fois moins vite que toi.</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Pénombre</translation>
    </message>
    <message>
        <source>By lantern light</source>
        <translation>À la lanterne</translation>
    </message>
    <message>
        <source>You see only the beans, and what is near your head.</source>
        <translation>Tu ne vois que les haricots et ce qui est près de ta tête.</translation>
    </message>
</context>
<context>
    <name>UnseenInput</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>This desktop does not let a gamepad copy.</source>
        <translation>Ce bureau ne permet pas de copier à la manette.</translation>
    </message>
    <message>
        <source>Press Enter on the keyboard, or click Copy.</source>
        <translation>Appuie sur Entrée au clavier, ou clique sur Copier.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>Co&amp;pier</translation>
    </message>
</context>
<context>
    <name>VariantText</name>
    <message>
        <source>With a wall here</source>
        <translation>Avec un mur ici</translation>
    </message>
    <message>
        <source>With a bean here</source>
        <translation>Avec un haricot ici</translation>
    </message>
    <message>
        <source>At growth %L1</source>
        <translation>Croissance de %L1</translation>
    </message>
    <message>
        <source>At length %L1</source>
        <translation>Longueur de %L1</translation>
    </message>
    <message>
        <source>Without “%1”</source>
        <translation>Sans «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Without this wall</source>
        <translation>Sans ce mur</translation>
    </message>
    <message>
        <source>Without this bean</source>
        <translation>Sans ce haricot</translation>
    </message>
    <message>
        <source>Without this portal</source>
        <translation>Sans ce portail</translation>
    </message>
    <message>
        <source>Without this start</source>
        <translation>Sans ce départ</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message numerus="yes">
        <source>Yes, in %Ln move(s), the fewest possible</source>
        <translation>
            <numerusform>Oui, en %Ln coup, le minimum possible</numerusform>
            <numerusform>Oui, en %Ln coups, le minimum possible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln move(s)</source>
        <translation>
            <numerusform>Oui, en %Ln coup</numerusform>
            <numerusform>Oui, en %Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Incertain</translation>
    </message>
    <message numerus="yes">
        <source>There may be a shorter way, but none under %Ln move(s).</source>
        <translation>
            <numerusform>Il y a peut-être plus court, mais pas en moins de %Ln coup.</numerusform>
            <numerusform>Il y a peut-être plus court, mais pas en moins de %Ln coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beans lie in pockets behind the marked cells, and the snake grows too long to come out of all but the last.</source>
        <translation>Des haricots sont dans des recoins derrière les cases marquées, et le serpent devient trop long pour ressortir de tous ceux qui précèdent le dernier.</translation>
    </message>
    <message>
        <source>Each marked cell is the only way to some beans.</source>
        <translation>Chaque case marquée est le seul accès à certains haricots.</translation>
    </message>
    <message numerus="yes">
        <source>The snake cannot turn round to get to %Ln bean(s).</source>
        <translation>
            <numerusform>Le serpent ne peut pas se retourner pour atteindre %Ln haricot.</numerusform>
            <numerusform>Le serpent ne peut pas se retourner pour atteindre %Ln haricots.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two dead ends hold beans, and the snake cannot come back out of either.</source>
        <translation>Deux impasses contiennent des haricots, et le serpent ne peut ressortir d’aucune.</translation>
    </message>
    <message>
        <source>The snake grows too long for the room that there is.</source>
        <translation>Le serpent devient trop long pour la place disponible.</translation>
    </message>
    <message>
        <source>The snake has no room to use a cell twice, and it steps on light and dark cells in turn. Too many beans lie on one colour.</source>
        <translation>Le serpent n’a pas la place de passer deux fois sur une case, et il alterne cases claires et foncées. Trop de haricots sont sur la même couleur.</translation>
    </message>
    <message>
        <source>Every route was tried, and on each the snake gets in its own way.</source>
        <translation>Tous les trajets ont été essayés, et chaque fois le serpent se barre la route.</translation>
    </message>
    <message>
        <source>The marked key lies behind its own door.</source>
        <translation>La clé marquée est derrière sa propre porte.</translation>
    </message>
    <message>
        <source>The marked plate lies behind its own gate.</source>
        <translation>La dalle marquée est derrière sa propre grille.</translation>
    </message>
    <message>
        <source>“%1” is in the way, and nothing that the snake can reach opens it.</source>
        <extracomment>Such as “Ring door”.</extracomment>
        <translation>«&#xa0;%1&#xa0;» barre la route, et rien à portée du serpent ne l’ouvre.</translation>
    </message>
    <message>
        <source>It could be won without the marked pieces, but together they block every route.</source>
        <translation>Il serait gagnable sans les éléments marqués, mais ensemble ils bloquent tous les trajets.</translation>
    </message>
    <message>
        <source>The search found no win, and no proof that there is none.</source>
        <translation>La recherche n’a trouvé ni solution, ni preuve qu’il n’en existe pas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its best attempt ate %Ln bean(s) in %1.</source>
        <extracomment>%1 is such as “12 moves”.</extracomment>
        <translation>
            <numerusform>Le meilleur essai a mangé %Ln haricot en %1.</numerusform>
            <numerusform>Le meilleur essai a mangé %Ln haricots en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It did not get to the burrow.</source>
        <translation>Il n’a pas atteint le terrier.</translation>
    </message>
    <message numerus="yes">
        <source>It left %Ln bean(s).</source>
        <translation>
            <numerusform>Il a laissé %Ln haricot.</numerusform>
            <numerusform>Il a laissé %Ln haricots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>“%1”: %2</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>A web page plays only levels in which all beans are to be eaten.</source>
        <translation>Une page web ne joue que les niveaux où il faut manger tous les haricots.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>Gagne en %Ln coup pour une étoile de plus.</numerusform>
            <numerusform>Gagne en %Ln coups pour une étoile de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · Niveau %2</translation>
    </message>
    <message>
        <source>I won “%1”! Press Ctrl+V in Beansnake to watch:</source>
        <translation>J’ai gagné «&#xa0;%1&#xa0;»&#xa0;! Ctrl+V dans Beansnake pour regarder&#xa0;:</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>Rejoins le terrier pour gagner.</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>Mange tous les haricots, puis rejoins le terrier.</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>Mange un haricot pour gagner.</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Mange %Ln haricot pour gagner.</numerusform>
            <numerusform>Mange les %Ln haricots pour gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>Collision&#xa0;!</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Coincé&#xa0;!</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>Il n’y a plus d’issue.</translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>Un serpent ne recule pas.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Ton propre corps bloque le passage.</translation>
    </message>
    <message>
        <source>Paused. Steer to go on.</source>
        <translation>Pause. Choisis une direction pour continuer.</translation>
    </message>
    <message>
        <source>With a rewind, a win earns one star.</source>
        <translation>Après un rembobinage, gagner rapporte une étoile.</translation>
    </message>
    <message>
        <source>Copied. Send it to whoever made the level.</source>
        <translation>Copié. Envoie-le à qui a créé le niveau.</translation>
    </message>
    <message>
        <source>Copy this line, and send it to whoever made the level.</source>
        <translation>Copie cette ligne et envoie-la à qui a créé le niveau.</translation>
    </message>
    <message>
        <source>“%1” is complete!</source>
        <translation>Pack «&#xa0;%1&#xa0;» terminé&#xa0;!</translation>
    </message>
    <message>
        <source>This is a game, but this preview cannot run it. Save the file, and open it in a browser.</source>
        <translation>C’est un jeu, mais cet aperçu ne peut pas le lancer. Enregistre le fichier et ouvre-le dans un navigateur.</translation>
    </message>
    <message>
        <source>Arrows or WASD steer · U undoes · R restarts</source>
        <translation>Flèches ou ZQSD pour diriger · U annule · R recommence</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Haricots</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Copy my moves</source>
        <translation>Copier mes coups</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>Vers le haut</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Vers la droite</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>Vers le bas</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>Vers la gauche</translation>
    </message>
</context>
<context>
    <name>WriteCommands</name>
    <message>
        <source>%1: A match has no code. Send its file.</source>
        <translation>%1&#xa0;: un match n’a pas de code. Envoie son fichier.</translation>
    </message>
    <message>
        <source>%1: A pack holds at most %2 levels.</source>
        <translation>%1&#xa0;: un pack contient au plus %2 niveaux.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Niveau %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>beansnake::AboutDialog</name>
    <message>
        <source>About Beansnake</source>
        <translation>À propos de Beansnake</translation>
    </message>
    <message>
        <source>Beansnake %1</source>
        <translation>Beansnake %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1.</source>
        <translation>Logiciel libre sous licence MIT, créé avec Qt %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>beansnake::BoardPage</name>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower</source>
        <translation>%1 accélère · %2 ralentit</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower · %3 resets</source>
        <translation>%1 accélère · %2 ralentit · %3 rétablit</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>beansnake::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, as a date format: MMMM is the month&apos;s name, and M its number.</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
</context>
<context>
    <name>beansnake::CardWidget</name>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a button and its key</comment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>beansnake::ClassicPage</name>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Mange et grandis</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Ouvert</translation>
    </message>
    <message>
        <source>The edges are open</source>
        <translation>Les bords sont ouverts</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Perso…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Surprends-moi</translation>
    </message>
</context>
<context>
    <name>beansnake::ContinueCard</name>
    <message>
        <source>Start</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>beansnake::DailyPage</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln jour de suite</numerusform>
            <numerusform>%Ln jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation>De facile à difficile</translation>
    </message>
    <message>
        <source>Par %L1</source>
        <translation>Par %L1</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Création du puzzle…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Du jour</translation>
    </message>
</context>
<context>
    <name>beansnake::DrawActions</name>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Haricot</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portails</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Dessin</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Éléments</translation>
    </message>
    <message>
        <source>Mirror Left-Right</source>
        <translation>Miroir gauche-droite</translation>
    </message>
    <message>
        <source>Mirror Top-Bottom</source>
        <translation>Miroir haut-bas</translation>
    </message>
    <message>
        <source>Pick the Tile under the Pointer</source>
        <translation>Prélever la case sous le pointeur</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorActions</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Souris et clavier</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>No&amp;uvelle fenêtre</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>Ou&amp;vrir un fichier…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>F&amp;ichiers récents</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vider la liste</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>&amp;Recharger</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Cop&amp;y as Code</source>
        <translation>Copier &amp;le code</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>&amp;Coller un code</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>E&amp;xporter l’image…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éd&amp;ition</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>C&amp;ouper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>Co&amp;pier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Coller</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Flip Left-Right</source>
        <translation>Retourner &amp;gauche-droite</translation>
    </message>
    <message>
        <source>Flip Top-&amp;Bottom</source>
        <translation>Retourner &amp;haut-bas</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>Pivoter à &amp;droite</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>P&amp;ivoter à gauche</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>A&amp;nnuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir %1</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Carte</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Redimensionner…</translation>
    </message>
    <message>
        <source>Add a &amp;Border</source>
        <translation>&amp;Ajouter une bordure</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>Write &amp;Text…</source>
        <translation>Écrire &amp;un texte…</translation>
    </message>
    <message>
        <source>&amp;Scatter Beans…</source>
        <translation>&amp;Semer des haricots…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Générer…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Zoom avant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom &amp;arrière</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ajuster à &amp;la fenêtre</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Quadrillage</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Réglages…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Play-&amp;test</source>
        <translation>&amp;Tester</translation>
    </message>
    <message>
        <source>Play-test &amp;Alone</source>
        <translation>Tester &amp;en solo</translation>
    </message>
    <message>
        <source>Save and Play in the &amp;Game</source>
        <translation>Enregistrer et &amp;lancer dans le jeu</translation>
    </message>
    <message>
        <source>Play-test from the &amp;Slider&apos;s Move</source>
        <translation>Tester depuis le coup du &amp;curseur</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Partager…</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>Exporter en page web…</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorWindow</name>
    <message>
        <source>%1 — Beansnake Editor</source>
        <translation>%1 — Éditeur Beansnake</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Souris et clavier</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Glisser</translation>
    </message>
    <message>
        <source>Draw with the chosen tool</source>
        <translation>Dessiner avec l’outil choisi</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>Glisser (clic droit)</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Gommer</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Molette</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomer</translation>
    </message>
    <message>
        <source>Middle-drag, Space+drag, Shift+wheel</source>
        <translation>Glisser (clic molette), Espace+glisser, Maj+molette</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, five cells at a time</source>
        <translation>Déplacer le curseur&#xa0;; avec Ctrl, de cinq cases à la fois</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Entrée ou Espace</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Cliquer au curseur</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Maj+flèches</translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation>Glisser, tant que Maj est enfoncée</translation>
    </message>
    <message>
        <source>Erase the selection, or the cell at the cursor</source>
        <translation>Gommer la sélection, ou la case sous le curseur</translation>
    </message>
    <message>
        <source>Cancel a drag, a paste or the selection, or leave a field</source>
        <translation>Annuler un glissement, un collage ou la sélection, ou quitter un champ</translation>
    </message>
    <message numerus="yes">
        <source>Your win in %Ln move(s) is now the level&apos;s solution.</source>
        <translation>
            <numerusform>Ta victoire en %Ln coup devient la solution du niveau.</numerusform>
            <numerusform>Ta victoire en %Ln coups devient la solution du niveau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>Peut-on le gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Can it be filled?</source>
        <translation>Peut-on le remplir&#xa0;?</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Change the goal to “Eat all beans to win”?</source>
        <translation>Passer au but «&#xa0;Manger tous les haricots&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>A classic level cannot be played with pieces on it.</source>
        <translation>Un niveau classique ne peut pas se jouer avec des éléments.</translation>
    </message>
    <message>
        <source>Change the &amp;Goal</source>
        <translation>&amp;Changer le but</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>The level cannot be played yet.</source>
        <translation>Le niveau n’est pas encore jouable.</translation>
    </message>
    <message>
        <source>Drag a bean or a piece</source>
        <translation>Glisser un haricot ou un élément</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Le déplacer</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+clic</translation>
    </message>
    <message>
        <source>Pick the tile under the pointer</source>
        <translation>Prélever la case sous le pointeur</translation>
    </message>
    <message>
        <source>That edit opened a way round the trick.</source>
        <translation>Cette modification permet de contourner l’astuce.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Name and texts</source>
        <translation>Nom et textes</translation>
    </message>
</context>
<context>
    <name>beansnake::Exchange</name>
    <message>
        <source>Challenge a Friend</source>
        <translation>Défier un ami</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Ton nom&#xa0;:</translation>
    </message>
    <message>
        <source>The text cannot be played as a level.</source>
        <translation>Impossible de jouer ce texte comme niveau.</translation>
    </message>
    <message>
        <source>“%1” cannot be played.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas jouable.</translation>
    </message>
</context>
<context>
    <name>beansnake::Explorer</name>
    <message>
        <source>Exploring the board</source>
        <translation>Exploration du plateau</translation>
    </message>
    <message>
        <source>The steering keys move the cursor. %1 goes back to the snake.</source>
        <translation>Les touches de direction déplacent le curseur. %1 revient au serpent.</translation>
    </message>
    <message>
        <source>From the cursor.</source>
        <translation>Depuis le curseur.</translation>
    </message>
    <message>
        <source>From the head.</source>
        <translation>Depuis la tête.</translation>
    </message>
    <message>
        <source>Exploring. %1 reads the cursor&apos;s row, and %2 goes back to the snake.</source>
        <translation>Exploration. %1 lit la ligne du curseur et %2 revient au serpent.</translation>
    </message>
    <message>
        <source>Back at the snake.</source>
        <translation>Retour au serpent.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>Le plateau s’arrête là.</translation>
    </message>
</context>
<context>
    <name>beansnake::GenerateDialog</name>
    <message>
        <source>Generate Map</source>
        <translation>Générer une carte</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Dédale</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salles</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Piliers</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>&amp;Plan&#xa0;:</translation>
    </message>
    <message>
        <source>Passage &amp;width:</source>
        <translation>&amp;Largeur des passages&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>&amp;Haricots&#xa0;:</translation>
    </message>
    <message>
        <source>This replaces the whole map. Undo brings it back.</source>
        <translation>Toute la carte sera remplacée. Annuler la fera revenir.</translation>
    </message>
</context>
<context>
    <name>beansnake::GifDialog</name>
    <message>
        <source>Save as GIF</source>
        <translation>Enregistrer en GIF</translation>
    </message>
    <message>
        <source>From move:</source>
        <translation>Du coup&#xa0;:</translation>
    </message>
    <message>
        <source>To move:</source>
        <translation>Au coup&#xa0;:</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
</context>
<context>
    <name>beansnake::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Éléments</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>beansnake::HomePage</name>
    <message>
        <source>Beansnake</source>
        <translation>Beansnake</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Options for Classic</source>
        <translation>Options du mode classique</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Aventure</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln jour</numerusform>
            <numerusform>%Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activer ou couper le son</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
</context>
<context>
    <name>beansnake::JourneyPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 étoiles sur %L2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Autres niveaux</translation>
    </message>
    <message>
        <source>On to “%1”</source>
        <translation>Vers «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>You stand on the summit!</source>
        <translation>Te voilà au sommet&#xa0;!</translation>
    </message>
    <message>
        <source>The end of the Adventure</source>
        <translation>La fin de l’Aventure</translation>
    </message>
    <message>
        <source>The end of “%1”</source>
        <translation>La fin de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) still to win. They will wait for you.</source>
        <translation>
            <numerusform>Encore %Ln niveau à gagner. Il t’attendra.</numerusform>
            <numerusform>Encore %Ln niveaux à gagner. Ils t’attendront.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing higher. Perhaps you will draw it yourself, in the editor.</source>
        <translation>Il n’y a rien de plus haut. À toi de le dessiner, peut-être, dans l’éditeur.</translation>
    </message>
    <message>
        <source>From the garden to the deepest cave, every burrow is yours. But far above, a peak stands in the sun.</source>
        <translation>Du jardin à la grotte la plus profonde, chaque terrier est à toi. Mais tout là-haut, un sommet brille au soleil.</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>Tous les niveaux sont gagnés.</translation>
    </message>
</context>
<context>
    <name>beansnake::KeyChart</name>
    <message>
        <source>Turn left or right; Up goes straight on</source>
        <translation>Tourner à gauche ou à droite&#xa0;; Haut va tout droit</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Diriger</translation>
    </message>
    <message>
        <source>More players in versus</source>
        <translation>Autres joueurs en Versus</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Pause, with a menu</source>
        <translation>Pause, avec menu</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Choisir un niveau</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>You can also swipe over the board with a mouse or a finger. Keys are changed in the settings.</source>
        <translation>Tu peux aussi faire glisser la souris ou le doigt sur le plateau. Les touches se changent dans les réglages.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
</context>
<context>
    <name>beansnake::KeysPage</name>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>Set %1, for versus</source>
        <translation>Groupe %1, en versus</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Press the key for “%1”, or Esc to keep the old one. Enter, Tab, F1 and F11 are taken.</source>
        <translation>Appuie sur la touche pour «&#xa0;%1&#xa0;», ou sur Échap pour garder l’ancienne. Entrée, Tab, F1 et F11 sont réservées.</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Change one of them.</source>
        <translation>%1 sert à la fois pour «&#xa0;%2&#xa0;» et «&#xa0;%3&#xa0;». Change l’un des deux.</translation>
    </message>
    <message>
        <source>To change a key, click its button and press the new one.</source>
        <translation>Pour changer une touche, clique sur son bouton et appuie sur la nouvelle.</translation>
    </message>
    <message>
        <source>&amp;Two-key steering: Left and Right turn the snake</source>
        <translation>&amp;Deux touches&#xa0;: Gauche et Droite font tourner le serpent</translation>
    </message>
</context>
<context>
    <name>beansnake::LedDisplay</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelBrowser</name>
    <message>
        <source>No level matches the search.</source>
        <translation>Aucun niveau ne correspond à la recherche.</translation>
    </message>
    <message>
        <source>This pack has no levels yet.</source>
        <translation>Ce pack n’a pas encore de niveaux.</translation>
    </message>
    <message>
        <source>Levels that you save in the editor appear here.</source>
        <translation>Les niveaux que tu enregistres dans l’éditeur apparaissent ici.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Mes niveaux</translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation>Nouveau pack…</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Nouveau niveau</translation>
    </message>
    <message>
        <source>Add Levels…</source>
        <translation>Ajouter niveaux…</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Pack…</translation>
    </message>
    <message>
        <source>&amp;Name and Description…</source>
        <translation>N&amp;om et description…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Arrange…</source>
        <translation>Ranger…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>P&amp;lacer avant</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>&amp;Placer après</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation>Déplacer &amp;vers</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Nouveau pack…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>Click them in the order that you want. Those in no pack move to this one, and others are copied.</source>
        <translation>Clique dessus dans l’ordre voulu. Les niveaux sans pack sont déplacés dans celui-ci, les autres y sont copiés.</translation>
    </message>
    <message>
        <source>Your levels that are in no pack. Drag them onto a pack to move them there.</source>
        <translation>Tes niveaux sans pack. Fais-les glisser sur un pack pour les y déplacer.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Drag the levels into order.</source>
        <translation>Fais glisser les niveaux pour les ranger.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) selected</source>
        <translation>
            <numerusform>%Ln niveau sélectionné</numerusform>
            <numerusform>%Ln niveaux sélectionnés</numerusform>
        </translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Updates took these out. Drag any that you want back onto their pack.</source>
        <translation>Des mises à jour les ont retirés. Fais glisser sur leur pack ceux que tu veux reprendre.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelFiles</name>
    <message>
        <source>A recovery copy cannot be written, so save your work often.</source>
        <translation>Impossible d’écrire une copie de secours&#xa0;: enregistre souvent ton travail.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>They are lost if you don&apos;t.</source>
        <translation>Sinon, elles seront perdues.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Ouvrir un niveau</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Imported. Saving makes a new file, and leaves the original as it is.</source>
        <translation>Importé. Enregistrer crée un nouveau fichier et laisse l’original intact.</translation>
    </message>
    <message>
        <source>“%1” cannot be read again: %2</source>
        <translation>Impossible de relire «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Reloaded from the file. Undo brings back what was here.</source>
        <translation>Rechargé depuis le fichier. Annuler ramène la version précédente.</translation>
    </message>
    <message>
        <source>Another program has changed the file. File &gt; Reload takes its version.</source>
        <translation>Un autre programme a modifié le fichier. Fichier &gt; Recharger reprend sa version.</translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>Impossible de modifier le pack.</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Enregistrer le niveau</translation>
    </message>
    <message>
        <source>Levels (*.json)</source>
        <translation>Niveaux (*.json)</translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation>Récupérer le travail non enregistré sur «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The editor ended unexpectedly. This copy is from %1. No file changes until you save.</source>
        <translation>L’éditeur s’est fermé inopinément. Date de cette copie&#xa0;: %1. Aucun fichier ne change tant que tu n’enregistres pas.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Delete the Copy</source>
        <translation>&amp;Supprimer la copie</translation>
    </message>
    <message>
        <source>Ask Me Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>Impossible d’enregistrer «&#xa0;%1&#xa0;». Ton travail est toujours là.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Un autre programme a modifié «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>R&amp;echarger</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>É&amp;craser</translation>
    </message>
    <message>
        <source>The file was deleted or moved away. Saving asks for a new place.</source>
        <translation>Le fichier a été supprimé ou déplacé. L’enregistrement demandera un nouvel emplacement.</translation>
    </message>
    <message>
        <source>If you overwrite it, that version is kept beside it as a text file.</source>
        <translation>Si tu l’écrases, cette version est gardée à côté, dans un fichier texte.</translation>
    </message>
    <message>
        <source>The file as it was, with any comments, is kept as “%1”.</source>
        <translation>L’ancien fichier, avec ses commentaires, est gardé sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelList</name>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Puzzle: the snake waits for you</source>
        <translation>Puzzle&#xa0;: le serpent t’attend</translation>
    </message>
    <message>
        <source>Timed: the snake keeps moving</source>
        <translation>Temps réel&#xa0;: le serpent avance sans arrêt</translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 étoiles sur %L2</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>Pas encore jouable</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelPicker</name>
    <message>
        <source>Open Level</source>
        <translation>Ouvrir un niveau</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Packs</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>Other &amp;File…</source>
        <translation>&amp;Autre fichier…</translation>
    </message>
    <message>
        <source>Choose Levels</source>
        <translation>Choisir des niveaux</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <comment>a level&apos;s number and name</comment>
        <translation>%L1. %2</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelTile</name>
    <message>
        <source>Cannot be played yet</source>
        <translation>Pas encore jouable</translation>
    </message>
    <message>
        <source>A pack: open it to keep it</source>
        <translation>Un pack&#xa0;: ouvre-le pour le garder</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Fichier abîmé</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>For two to four snakes</source>
        <translation>De deux à quatre serpents</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::LevelsMenu</name>
    <message>
        <source>My Levels</source>
        <translation>Mes niveaux</translation>
    </message>
    <message>
        <source>&amp;Show All…</source>
        <translation>&amp;Tout afficher…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
</context>
<context>
    <name>beansnake::MainMenus</name>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Niveaux</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Parcourir…</translation>
    </message>
    <message>
        <source>&amp;Copy as Code</source>
        <translation>Copier &amp;le code</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>&amp;Coller un code</translation>
    </message>
    <message>
        <source>&amp;Keep in My Levels</source>
        <translation>&amp;Garder dans Mes niveaux</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>É&amp;diteur</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>&amp;Nouveau niveau</translation>
    </message>
    <message>
        <source>&amp;Edit This Level</source>
        <translation>&amp;Modifier ce niveau</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Beansnake</source>
        <translation>À &amp;propos de Beansnake</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>&amp;Classic…</source>
        <translation>C&amp;lassique…</translation>
    </message>
    <message>
        <source>Custom &amp;Game…</source>
        <translation>&amp;Partie perso…</translation>
    </message>
    <message>
        <source>&amp;Versus…</source>
        <translation>&amp;Versus…</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>&amp;Ouvrir un niveau…</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>R&amp;ecommencer</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>A&amp;nnuler</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>Pilo&amp;te auto</translation>
    </message>
    <message>
        <source>Show So&amp;lution</source>
        <translation>Voir la &amp;solution</translation>
    </message>
    <message>
        <source>Rac&amp;e the Ghost</source>
        <translation>Défier le &amp;fantôme</translation>
    </message>
    <message>
        <source>Challenge a &amp;Friend</source>
        <translation>&amp;Défier un ami</translation>
    </message>
    <message>
        <source>&amp;Watch a Replay…</source>
        <translation>Voir &amp;un replay…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Réglages</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Réglages…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Muet</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzle and Run…</source>
        <translation>Puzzle et course &amp;du jour…</translation>
    </message>
    <message>
        <source>Recor&amp;ds</source>
        <translation>Re&amp;cords</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Partager…</translation>
    </message>
</context>
<context>
    <name>beansnake::MainWindow</name>
    <message>
        <source>%1 — Beansnake</source>
        <translation>%1 — Beansnake</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Ouvrir un niveau</translation>
    </message>
    <message>
        <source>Watch a Replay</source>
        <translation>Voir un replay</translation>
    </message>
    <message>
        <source>Replays (*.replay.json);;All files (*)</source>
        <translation>Replays (*.replay.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Your game cannot be kept for next time.</source>
        <translation>Impossible de garder ta partie pour la prochaine fois.</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>&amp;Fermer quand même</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPage</name>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <translation>Quitter le match&#xa0;?</translation>
    </message>
    <message>
        <source>It is not over, and cannot be taken up again.</source>
        <translation>Il n’est pas fini, et ne pourra pas être repris.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPanel</name>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Manches gagnées&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln haricot</numerusform>
            <numerusform>%Ln haricots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::MatchReplayPage</name>
    <message>
        <source>Previous</source>
        <translation>Précédente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
</context>
<context>
    <name>beansnake::MixOptions</name>
    <message>
        <source>No goal: play for points</source>
        <translation>Sans objectif&#xa0;: aux points</translation>
    </message>
    <message>
        <source>All</source>
        <comment>the whole board</comment>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <translation>Contre ton fantôme</translation>
    </message>
    <message>
        <source>Your best run goes beside you, and you get its beans.</source>
        <translation>Ta meilleure course t’accompagne, et tu as ses haricots.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Petit</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grand</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>Haricots en jeu</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Vitesse&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::Narrator</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 étoiles sur %L2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Undone, back to the start.</source>
        <translation>Annulé, retour au départ.</translation>
    </message>
    <message>
        <source>Undone, back to move %L1.</source>
        <translation>Annulé, retour au coup %L1.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>Partie recommencée.</translation>
    </message>
    <message>
        <source>Enter: %1. Tab reaches every button.</source>
        <translation>Entrée : %1. Tab atteint tous les boutons.</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>Marqué : %1</translation>
    </message>
    <message>
        <source>This game runs against the clock. To hear each move, set the speed to step by step in the settings.</source>
        <translation>Cette partie se joue contre la montre. Pour entendre chaque coup, règle la vitesse sur « Pas à pas » dans les réglages.</translation>
    </message>
    <message>
        <source>%1 lists the beans and pieces, %2 explores the board, and %3 says where you are.</source>
        <translation>%1 énumère les haricots et les éléments, %2 explore le plateau et %3 dit où tu es.</translation>
    </message>
</context>
<context>
    <name>beansnake::NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>Nouveau niveau</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <translation>Jardin clos</translation>
    </message>
    <message>
        <source>Open field, classic</source>
        <translation>Plein champ, classique</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Dédale</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salles</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Piliers</translation>
    </message>
    <message>
        <source>Puzzle, step by step</source>
        <translation>Puzzle, pas à pas</translation>
    </message>
    <message>
        <source>Arena for four</source>
        <translation>Arène pour quatre</translation>
    </message>
    <message>
        <source>&amp;Template:</source>
        <translation>&amp;Modèle&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
</context>
<context>
    <name>beansnake::PackActions</name>
    <message>
        <source>Save &amp;into Pack</source>
        <translation>Enre&amp;gistrer dans un pack</translation>
    </message>
    <message>
        <source>Pre&amp;vious Level of the Pack</source>
        <translation>Niveau &amp;précédent du pack</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level of the Pack</source>
        <translation>Niveau suivant &amp;du pack</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Nouveau pack…</translation>
    </message>
    <message>
        <source>Overview of the Pack…</source>
        <translation>Aperçu du pack…</translation>
    </message>
</context>
<context>
    <name>beansnake::PackDialog</name>
    <message>
        <source>New Pack</source>
        <translation>Nouveau pack</translation>
    </message>
    <message>
        <source>About the Pack</source>
        <translation>À propos du pack</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Auteur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Description&#xa0;:</translation>
    </message>
    <message>
        <source>A description has at most %L1 characters.</source>
        <translation>Une description compte au plus %L1 caractères.</translation>
    </message>
    <message>
        <source>The pack could not be made.</source>
        <translation>Impossible de créer le pack.</translation>
    </message>
</context>
<context>
    <name>beansnake::PackOverview</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>Peut-on le remplir&#xa0;? %1</translation>
    </message>
</context>
<context>
    <name>beansnake::PackTabs</name>
    <message>
        <source>Packs</source>
        <translation>Packs</translation>
    </message>
</context>
<context>
    <name>beansnake::Page</name>
    <message>
        <source>Back (Esc)</source>
        <translation>Retour (Échap)</translation>
    </message>
</context>
<context>
    <name>beansnake::PageDialog</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>beansnake::PlayPage</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>Vitesse %1×</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Prendre la main</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Pilote auto</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>D-pad or stick steers</source>
        <translation>Croix ou stick pour diriger</translation>
    </message>
    <message>
        <source>%1 and %2 turn</source>
        <translation>%1 et %2 pour tourner</translation>
    </message>
    <message>
        <source>%1 or %2 steer</source>
        <translation>%1 ou %2 pour diriger</translation>
    </message>
    <message>
        <source>%1 undoes · %2 restarts</source>
        <translation>%1 annule · %2 recommence</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1&#xa0;: pause</translation>
    </message>
    <message>
        <source>%1 undoes · %2 redoes</source>
        <translation>%1 annule · %2 rétablit</translation>
    </message>
    <message>
        <source>%1 starts again</source>
        <translation>%1 recommence</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Rétabli.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
</context>
<context>
    <name>beansnake::PodiumPage</name>
    <message>
        <source>The deciding moment, in round %L1</source>
        <translation>Le moment décisif, à la manche %L1</translation>
    </message>
    <message>
        <source>Most rounds won</source>
        <translation>Manches gagnées</translation>
    </message>
    <message>
        <source>Most beans</source>
        <translation>Haricots mangés</translation>
    </message>
    <message>
        <source>Most rivals cut off</source>
        <translation>Rivaux piégés</translation>
    </message>
    <message>
        <source>Most crashes</source>
        <translation>Chocs subis</translation>
    </message>
    <message>
        <source>Matches won this evening</source>
        <translation>Matchs gagnés ce soir</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
</context>
<context>
    <name>beansnake::PreviewDialog</name>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Graine&#xa0;:</translation>
    </message>
    <message>
        <source>The same seed always gives the same result.</source>
        <translation>La même graine donne toujours le même résultat.</translation>
    </message>
    <message>
        <source>Try &amp;Another</source>
        <translation>&amp;Autre essai</translation>
    </message>
</context>
<context>
    <name>beansnake::ProblemsPanel</name>
    <message>
        <source>It can be played, but not won.</source>
        <translation>Il est jouable, mais pas gagnable.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Aucun problème</translation>
    </message>
</context>
<context>
    <name>beansnake::PropertiesPanel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Shown in the game. Without one, the file&apos;s name is used.</source>
        <translation>Affiché dans le jeu. À défaut, c’est le nom du fichier qui sert.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Who made the level. It is shown under the name.</source>
        <translation>Qui a créé le niveau. Affiché sous le nom.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Eat the beans that you drew, or play classic Snake, where new ones keep coming.</source>
        <translation>Manger les haricots dessinés, ou jouer au Snake classique, où il en vient toujours de nouveaux.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bords</translation>
    </message>
    <message>
        <source>A solid edge is a crash. A wrapping one leads to the opposite side.</source>
        <translation>Un bord fermé, c’est la collision. Un bord ouvert mène au côté opposé.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>The length to which the snake uncoils at the start.</source>
        <translation>La longueur que le serpent atteint en se déroulant au départ.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>How many cells the snake grows for each bean.</source>
        <translation>De combien de cases le serpent grandit à chaque haricot.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>1 is slow and 10 is fast. At 0, each key press is one move.</source>
        <translation>1 est lent, 10 est rapide. À 0, chaque appui joue un coup.</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>The speed rises by one each time this many beans are eaten.</source>
        <translation>La vitesse monte d’un cran chaque fois que ce nombre de haricots est mangé.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>Haricots en jeu</translation>
    </message>
    <message>
        <source>In a classic game, how many beans lie on the board.</source>
        <translation>En partie classique, le nombre de haricots sur le plateau.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>In a classic game, how many beans win. With none, filling the board does.</source>
        <translation>En partie classique, le nombre de haricots pour gagner. Sans objectif, il faut remplir le plateau.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Columns and rows, from 3 to 256. Click to resize the map.</source>
        <translation>Colonnes et lignes, de 3 à 256. Clique pour redimensionner la carte.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>How the floor and the walls look. It changes no rule.</source>
        <translation>L’aspect du sol et des murs. Aucune règle ne change.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>The shortest known win sets the par. Saving stores it, and so does winning a play-test.</source>
        <translation>La plus courte solution connue fixe le par. Elle est retenue quand tu enregistres ou gagnes un test.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>What the level is about, shown beside the board.</source>
        <translation>Le sujet du niveau, affiché à côté du plateau.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>A nudge for a player who asks for one, in up to 200 characters.</source>
        <translation>Un coup de pouce pour qui le demande, en 200 caractères au plus.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Further rules for a classic game, which combine freely.</source>
        <translation>D’autres règles pour une partie classique, à combiner librement.</translation>
    </message>
</context>
<context>
    <name>beansnake::QuestionPage</name>
    <message>
        <source>There is nothing to ask for now.</source>
        <translation>Il n’y a rien à demander pour l’instant.</translation>
    </message>
</context>
<context>
    <name>beansnake::QuickGameDialog</name>
    <message>
        <source>Custom Game</source>
        <translation>Partie perso</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Perso</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Plateau&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>Longueur &amp;de départ&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>B&amp;ords&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;But&#xa0;:</translation>
    </message>
    <message>
        <source>Beans at &amp;once:</source>
        <translation>Haricots &amp;en jeu&#xa0;:</translation>
    </message>
    <message>
        <source>Beans to e&amp;at:</source>
        <translation>&amp;Haricots à manger&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Vitesse&#xa0;:</translation>
    </message>
    <message>
        <source>Twists:</source>
        <translation>Variantes&#xa0;:</translation>
    </message>
</context>
<context>
    <name>beansnake::ReceivedPage</name>
    <message>
        <source>Kept</source>
        <translation>Gardé</translation>
    </message>
    <message>
        <source>Keeping…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>Keep the Level</source>
        <translation>Garder le niveau</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Défier</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>A challenge from %1</source>
        <translation>%1 te lance un défi</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>Un défi</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln niveau</numerusform>
            <numerusform>%Ln niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translation>Lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>«&#xa0;%1&#xa0;» de %2</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Reçu</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>A position from %1</source>
        <translation>Une position de %1</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>Une position</translation>
    </message>
    <message numerus="yes">
        <source>Can you win from here, after %Ln move(s)?</source>
        <translation>
            <numerusform>Peux-tu gagner à partir d’ici, après %Ln coup&#xa0;?</numerusform>
            <numerusform>Peux-tu gagner à partir d’ici, après %Ln coups&#xa0;?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RecordSheet</name>
    <message numerus="yes">
        <source>%Ln bean(s) eaten</source>
        <translation>
            <numerusform>%Ln haricot mangé</numerusform>
            <numerusform>%Ln haricots mangés</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest snake: %L1</source>
        <translation>Plus long serpent&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Vitesse de départ</translation>
    </message>
    <message>
        <source>All speeds</source>
        <translation>Toutes vitesses</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Vitesse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Pas encore de résultat</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Temps de jeu</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Haricots</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Its replay is missing or damaged.</source>
        <translation>Son enregistrement manque ou est abîmé.</translation>
    </message>
</context>
<context>
    <name>beansnake::RecordsPage</name>
    <message>
        <source>Clear all records, scores and stars?</source>
        <translation>Effacer tous les records, scores et étoiles&#xa0;?</translation>
    </message>
    <message>
        <source>Your levels and unfinished games stay. “Bring Back” on this page undoes it at any time.</source>
        <translation>Tes niveaux et tes parties en cours restent. «&#xa0;Récupérer&#xa0;», sur cette page, l’annule à tout moment.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Haricots</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayBar</name>
    <message>
        <source>One step back</source>
        <translation>Un pas en arrière</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Un pas en avant</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Vitesse de lecture</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Enregistrer le replay</translation>
    </message>
    <message>
        <source>Replays (*.replay.json)</source>
        <translation>Replays (*.replay.json)</translation>
    </message>
    <message>
        <source>The replay could not be saved.</source>
        <translation>Impossible d’enregistrer le replay.</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayPage</name>
    <message>
        <source>%1 pauses · %2 and %3 step</source>
        <translation>%1&#xa0;: pause · %2 et %3&#xa0;: pas à pas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplyPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Click to apply it.</source>
        <translation>Clique pour l’appliquer.</translation>
    </message>
    <message>
        <source>Back to the questions</source>
        <translation>Retour aux questions</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Détacher</translation>
    </message>
    <message>
        <source>Pin as the trick</source>
        <translation>Épingler comme astuce</translation>
    </message>
    <message>
        <source>You are told after any edit that opens a way round it.</source>
        <translation>Un message te prévient si une modification permet de la contourner.</translation>
    </message>
</context>
<context>
    <name>beansnake::ResizeDialog</name>
    <message>
        <source>Resize Map</source>
        <translation>Redimensionner la carte</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>Move the &amp;border with the edge</source>
        <translation>&amp;Déplacer la bordure avec le bord</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Haut gauche</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Haut droite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Bas gauche</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Bas droite</translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation>Ancrage&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln départ</numerusform>
            <numerusform>%Ln départs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln portail</numerusform>
            <numerusform>%Ln portails</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln élément</numerusform>
            <numerusform>%Ln éléments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln haricot</numerusform>
            <numerusform>%Ln haricots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln mur</numerusform>
            <numerusform>%Ln murs</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>Rien n’est coupé.</translation>
    </message>
    <message>
        <source>This cuts off: %1</source>
        <translation>Cela coupe&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::RunCard</name>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Courir</translation>
    </message>
</context>
<context>
    <name>beansnake::ScatterDialog</name>
    <message>
        <source>Scatter Beans</source>
        <translation>Semer des haricots</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>&amp;Haricots&#xa0;:</translation>
    </message>
    <message>
        <source>Place the start first: beans go only where the snake can get to.</source>
        <translation>Place d’abord le départ&#xa0;: les haricots ne vont que là où le serpent peut aller.</translation>
    </message>
    <message>
        <source>The level cannot be won as it is, and more beans will not change that.</source>
        <translation>Le niveau n’est pas gagnable tel quel, et d’autres haricots n’y changeront rien.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln more bean(s) can be added so that the level can still be won.</source>
        <translation>
            <numerusform>Tu ne peux ajouter que %Ln haricot pour que le niveau reste gagnable.</numerusform>
            <numerusform>Tu ne peux ajouter que %Ln haricots pour que le niveau reste gagnable.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::SeatCard</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Another look</source>
        <translation>Autre apparence</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Autre nom</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
</context>
<context>
    <name>beansnake::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>beansnake::ShareMenu</name>
    <message>
        <source>Copy as a Challenge</source>
        <translation>Copier comme défi</translation>
    </message>
    <message>
        <source>Copy This Position</source>
        <translation>Copier cette position</translation>
    </message>
    <message>
        <source>Save as GIF…</source>
        <translation>Enregistrer en GIF…</translation>
    </message>
    <message>
        <source>Copy the Level as a Code</source>
        <translation>Copier le code du niveau</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>Exporter en page web…</translation>
    </message>
    <message>
        <source>Copy as a Picture</source>
        <translation>Copier en image</translation>
    </message>
    <message>
        <source>Save as a Picture…</source>
        <translation>Enregistrer en image…</translation>
    </message>
    <message>
        <source>Copy the Pack as a Code</source>
        <translation>Copier le code du pack</translation>
    </message>
    <message>
        <source>Export the Pack as Web Page…</source>
        <translation>Exporter le pack en page web…</translation>
    </message>
    <message>
        <source>Save the Pack as a File…</source>
        <translation>Enregistrer le pack dans un fichier…</translation>
    </message>
</context>
<context>
    <name>beansnake::ShelfPage</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Par %L1: three stars in up to %L2 moves, two in up to %L3.</source>
        <translation>Par %L1&#xa0;: trois étoiles jusqu’à %L2 coups, deux jusqu’à %L3.</translation>
    </message>
    <message>
        <source>Previous pack</source>
        <translation>Pack précédent</translation>
    </message>
    <message>
        <source>Next pack</source>
        <translation>Pack suivant</translation>
    </message>
</context>
<context>
    <name>beansnake::Shelving</name>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>Mettre «&#xa0;%1&#xa0;» à la corbeille&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln level(s) go with it.</source>
        <translation>
            <numerusform>%Ln niveau part avec lui.</numerusform>
            <numerusform>Ses %Ln niveaux partent avec lui.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>Impossible de modifier le pack.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln level(s) to the trash?</source>
        <translation>
            <numerusform>Mettre %Ln niveau à la corbeille&#xa0;?</numerusform>
            <numerusform>Mettre %Ln niveaux à la corbeille&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>À &amp;la corbeille</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Moving the levels…</source>
        <translation>Déplacement des niveaux…</translation>
    </message>
    <message>
        <source>Adding the levels…</source>
        <translation>Ajout des niveaux…</translation>
    </message>
    <message>
        <source>A pack holds %L1 levels, so the rest went on in further packs, up to “%2”.</source>
        <translation>Un pack contient %L1 niveaux&#xa0;: le reste continue dans d’autres packs, jusqu’à «&#xa0;%2&#xa0;».</translation>
    </message>
</context>
<context>
    <name>beansnake::SidePanel</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Haricots</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
    <message>
        <source>Keys held</source>
        <translation>Clés ramassées</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>The fewest moves that are known to win</source>
        <translation>Le plus petit nombre de coups connu pour gagner</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Still to grow</source>
        <translation>Croissance à venir</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>To beat</source>
        <translation>À battre</translation>
    </message>
    <message>
        <source>Fewest %1</source>
        <translation>Minimum %1</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>Essai %L1</translation>
    </message>
    <message>
        <source>To beat %1</source>
        <translation>À battre %1</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Retard</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloPage</name>
    <message>
        <source>Speed-up: %1</source>
        <translation>Accélération&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloReplayPage</name>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Défier</translation>
    </message>
</context>
<context>
    <name>beansnake::SolverPanel</name>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Choose Bean on the left, and click a few cells.</source>
        <translation>Choisis Haricot à gauche, et clique sur quelques cases.</translation>
    </message>
    <message>
        <source>Looking for a shorter way…</source>
        <translation>Recherche d’un trajet plus court…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Trajet</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>Chercher encore</translation>
    </message>
    <message numerus="yes">
        <source>The snake after %Ln move(s)</source>
        <translation>
            <numerusform>Le serpent après %Ln coup</numerusform>
            <numerusform>Le serpent après %Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay</source>
        <translation>Le replay</translation>
    </message>
    <message>
        <source>Your play-test</source>
        <translation>Ton test</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>The trick is needed</source>
        <translation>L’astuce est nécessaire</translation>
    </message>
    <message>
        <source>There is a way round the trick</source>
        <translation>L’astuce se contourne</translation>
    </message>
    <message>
        <source>Checking the trick…</source>
        <translation>Vérification de l’astuce…</translation>
    </message>
    <message>
        <source>The trick: not sure</source>
        <translation>L’astuce&#xa0;: incertain</translation>
    </message>
    <message>
        <source>That is without its twists, which can make it impossible.</source>
        <translation>C’est sans ses variantes, qui peuvent le rendre impossible.</translation>
    </message>
</context>
<context>
    <name>beansnake::StatusLine</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln haricot</numerusform>
            <numerusform>%Ln haricots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln mur</numerusform>
            <numerusform>%Ln murs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::StorageNotices</name>
    <message>
        <source>This file was damaged. It is kept with “.bad” added to its name, and a new one takes its place.</source>
        <translation>Ce fichier était abîmé. Il est gardé avec «&#xa0;.bad&#xa0;» ajouté à son nom, et un nouveau le remplace.</translation>
    </message>
    <message>
        <source>This file is from a newer Beansnake, so it is left as it is.</source>
        <translation>Ce fichier vient d’un Beansnake plus récent&#xa0;: il est laissé tel quel.</translation>
    </message>
    <message>
        <source>Your scores and replays cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Impossible d’enregistrer tes scores et replays pour l’instant. Beansnake réessaie jusqu’à ce que tu quittes.</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Impossible d’enregistrer ta partie pour l’instant. Beansnake réessaie jusqu’à ce que tu quittes.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Impossible d’enregistrer tes réglages pour l’instant. Beansnake réessaie jusqu’à ce que tu quittes.</translation>
    </message>
</context>
<context>
    <name>beansnake::TextDialog</name>
    <message>
        <source>Write Text</source>
        <translation>Écrire un texte</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Haricots</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Texte&#xa0;:</translation>
    </message>
    <message>
        <source>Written &amp;in:</source>
        <translation>Écrit &amp;en&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>T&amp;aille&#xa0;:</translation>
    </message>
    <message>
        <source>Any characters will do.</source>
        <translation>Tous les caractères conviennent.</translation>
    </message>
    <message>
        <source>It takes %1 × %2 cells.</source>
        <translation>Il occupe %1 × %2 cases.</translation>
    </message>
    <message>
        <source>After OK, click where it should go.</source>
        <translation>Après OK, clique là où le placer.</translation>
    </message>
    <message>
        <source>That is more than the map has.</source>
        <translation>C’est plus grand que la carte.</translation>
    </message>
</context>
<context>
    <name>beansnake::Toolbox</name>
    <message numerus="yes">
        <source>%Ln start(s) or portal(s) did not fit and became floor.</source>
        <translation>
            <numerusform>Faute de place, %Ln départ ou portail est devenu du sol.</numerusform>
            <numerusform>Faute de place, %Ln départs ou portails sont devenus du sol.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click or press Enter to paste. Flipping and rotating work now too; Esc cancels.</source>
        <translation>Clique ou appuie sur Entrée pour coller. Tu peux aussi retourner et pivoter&#xa0;; Échap annule.</translation>
    </message>
    <message>
        <source>Click to move the start that you last touched, or drag any. Click on one to turn it.</source>
        <translation>Clique pour déplacer le dernier départ touché, ou fais-en glisser un. Clique sur un départ pour le tourner.</translation>
    </message>
    <message>
        <source>Click to add a start, up to 8, and click on one to turn it. They are numbered from the top; solo play uses number 1.</source>
        <translation>Clique pour ajouter un départ, jusqu’à 8, et sur un départ pour le tourner. Ils sont numérotés depuis le haut&#xa0;; le solo utilise le numéro 1.</translation>
    </message>
    <message>
        <source>Click one cell and then another, or drag between them, for a pair of portals. There can be 9 pairs.</source>
        <translation>Clique sur une case puis une autre, ou glisse entre les deux, pour une paire de portails. 9 paires au plus.</translation>
    </message>
    <message>
        <source>Drag to lay them along your stroke, and click on one to turn it. %1</source>
        <translation>Glisse pour les poser le long du tracé, et clique sur une flèche pour la tourner. %1</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>Clique pour remplir une zone. Le clic droit la gomme.</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Glisse pour gommer.</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it.</source>
        <translation>Glisse pour sélectionner, puis fais glisser la sélection pour la déplacer.</translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. The wheel zooms.</source>
        <translation>Glisse pour dessiner, avec le clic droit pour gommer. La molette zoome.</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>Il n’y a rien à coller.</translation>
    </message>
    <message>
        <source>This is larger than the map, so part of it will be cut off.</source>
        <translation>C’est plus grand que la carte&#xa0;: une partie sera coupée.</translation>
    </message>
    <message>
        <source>Rotated, the selection would not fit on the map.</source>
        <translation>Une fois pivotée, la sélection ne tiendrait pas sur la carte.</translation>
    </message>
</context>
<context>
    <name>beansnake::UnfinishedMenu</name>
    <message>
        <source>Unfi&amp;nished Games</source>
        <translation>Parties inac&amp;hevées</translation>
    </message>
    <message>
        <source>No other unfinished game</source>
        <translation>Aucune autre partie en cours</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Défier</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::VersusPage</name>
    <message>
        <source>All arenas</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>In every round</source>
        <translation>À chaque manche</translation>
    </message>
    <message>
        <source>Another in each round</source>
        <translation>Une arène par manche</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédente</translation>
    </message>
    <message>
        <source>Press any button to join. %1 and %2 change your look, %3 your name, and %4 leaves.</source>
        <translation>Appuie sur un bouton pour jouer. %1 et %2&#xa0;: apparence, %3&#xa0;: nom, %4&#xa0;: quitter.</translation>
    </message>
    <message>
        <source>To join, press a gamepad’s button or one of your keys: %1.</source>
        <translation>Pour jouer, appuie sur un bouton de manette ou une de tes touches&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln manche</numerusform>
            <numerusform>%Ln manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Pickups: on</source>
        <translation>Bonus&#xa0;: oui</translation>
    </message>
    <message>
        <source>Pickups: off</source>
        <translation>Bonus&#xa0;: non</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Vitesse&#xa0;: %1</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Selon le niveau</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
</context>
</TS>
