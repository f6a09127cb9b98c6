<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>AnalysisText</name>
    <message>
        <source>Only one order of the beans wins.</source>
        <translation>Só uma ordem dos feijões vence.</translation>
    </message>
    <message>
        <source>Not sure: no other order of the beans was found.</source>
        <translation>Incerto: não foi encontrada outra ordem dos feijões.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>Exatamente %Ln ordem dos feijões vence.</numerusform>
            <numerusform>Exatamente %Ln ordens dos feijões vencem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln order(s) of the beans win.</source>
        <translation>
            <numerusform>Pelo menos %Ln ordem dos feijões vence.</numerusform>
            <numerusform>Pelo menos %Ln ordens dos feijões vencem.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no pieces.</source>
        <translation>A fase não tem peças.</translation>
    </message>
    <message>
        <source>Every piece changes the fewest moves.</source>
        <translation>Toda peça muda o mínimo de passos.</translation>
    </message>
    <message>
        <source>Not sure: no piece was proved to change nothing.</source>
        <translation>Incerto: não ficou provado que alguma peça não muda nada.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>%Ln peça pode sair sem mudar o mínimo de passos.</numerusform>
            <numerusform>Qualquer uma de %Ln peças pode sair sem mudar o mínimo de passos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln piece(s) can each go without changing the fewest moves.</source>
        <translation>
            <numerusform>Pelo menos %Ln peça pode sair sem mudar o mínimo de passos.</numerusform>
            <numerusform>Qualquer uma de pelo menos %Ln peças pode sair sem mudar o mínimo de passos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one of these changes makes it winnable:</source>
        <translation>Qualquer uma destas mudanças permite vencer:</translation>
    </message>
    <message>
        <source>No single change makes it winnable.</source>
        <translation>Nenhuma mudança sozinha permite vencer.</translation>
    </message>
    <message>
        <source>Not sure: no single change was found that makes it winnable.</source>
        <translation>Incerto: não foi encontrada uma mudança que, sozinha, permita vencer.</translation>
    </message>
    <message>
        <source>No single change was found that makes the shortest win longer.</source>
        <translation>Não foi encontrada uma mudança que, sozinha, alongue a vitória mais curta.</translation>
    </message>
    <message>
        <source>These changes lengthen the shortest win most:</source>
        <translation>Estas mudanças são as que mais alongam a vitória mais curta:</translation>
    </message>
    <message>
        <source>Of the changes tried, these lengthen the shortest win most:</source>
        <translation>Das mudanças testadas, estas são as que mais alongam a vitória mais curta:</translation>
    </message>
    <message>
        <source>Estimated difficulty: %L1 of %L2.</source>
        <translation>Dificuldade estimada: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Par: %L1. Forced moves: %L2. Uses of pieces: %L3.</source>
        <translation>Par: %L1. Passos forçados: %L2. Usos de peças: %L3.</translation>
    </message>
    <message numerus="yes">
        <source>It can be lost unnoticed in %Ln move(s).</source>
        <translation>
            <numerusform>Dá para perder sem notar em %Ln passo.</numerusform>
            <numerusform>Dá para perder sem notar em %Ln passos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) of the win offer such a mistake.</source>
        <translation>
            <numerusform>%Ln passo da vitória permite um erro assim.</numerusform>
            <numerusform>%Ln passos da vitória permitem um erro assim.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be lost in %Ln move(s), but it soon shows.</source>
        <translation>
            <numerusform>Dá para perder em %Ln passo, mas logo se nota.</numerusform>
            <numerusform>Dá para perder em %Ln passos, mas logo se nota.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trap was found.</source>
        <translation>Nenhuma armadilha foi achada.</translation>
    </message>
    <message>
        <source>Every win has two turns within %L1 ms.</source>
        <translation>Toda vitória tem duas curvas em %L1 ms.</translation>
    </message>
    <message>
        <source>The calmest win found has turns %L1 ms apart.</source>
        <translation>A vitória mais calma achada tem curvas a %L1 ms.</translation>
    </message>
    <message>
        <source>Turns can be %L1 ms or more apart.</source>
        <translation>As curvas podem distar %L1 ms ou mais.</translation>
    </message>
</context>
<context>
    <name>AutoplayCommand</name>
    <message>
        <source>Seed %1: %5 Moves: %2, beans: %3, score: %4</source>
        <translation>Semente %1: %5 Passos: %2, feijões: %3, pontos: %4</translation>
    </message>
    <message>
        <source>Won: %1 of %2. Mean moves: %3</source>
        <translation>Vitórias: %1 de %2. Média de passos: %3</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The board is %L1 by %L2.</source>
        <translation>O tabuleiro tem %L1 por %L2.</translation>
    </message>
    <message>
        <source>Its edges wrap round.</source>
        <translation>As bordas são conectadas.</translation>
    </message>
    <message>
        <source>A bean adds %L1 to your length.</source>
        <translation>Cada feijão soma %L1 ao seu comprimento.</translation>
    </message>
    <message>
        <source>Length %L1, growing to %L2.</source>
        <translation>Comprimento %L1, crescendo até %L2.</translation>
    </message>
    <message>
        <source>Length %L1.</source>
        <translation>Comprimento %L1.</translation>
    </message>
    <message>
        <source>Beans to go: %L1.</source>
        <translation>Feijões restantes: %L1.</translation>
    </message>
    <message>
        <source>Score: %L1.</source>
        <translation>Pontos: %L1.</translation>
    </message>
    <message>
        <source>Moves so far: %L1.</source>
        <translation>Passos dados: %L1.</translation>
    </message>
    <message>
        <source>Up: %1.</source>
        <translation>Acima: %1.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Direita: %1.</translation>
    </message>
    <message>
        <source>Down: %1.</source>
        <translation>Abaixo: %1.</translation>
    </message>
    <message>
        <source>Left: %1.</source>
        <translation>Esquerda: %1.</translation>
    </message>
    <message>
        <source>Ahead: %1.</source>
        <translation>À frente: %1.</translation>
    </message>
    <message>
        <source>Further away: %L1 more.</source>
        <translation>Mais longe: mais %L1.</translation>
    </message>
    <message>
        <source>There are no beans or pieces.</source>
        <translation>Não há feijões nem peças.</translation>
    </message>
    <message>
        <source>%L1 up</source>
        <translation>%L1 acima</translation>
    </message>
    <message>
        <source>%L1 down</source>
        <translation>%L1 abaixo</translation>
    </message>
    <message>
        <source>%L1 left</source>
        <translation>%L1 à esquerda</translation>
    </message>
    <message>
        <source>%L1 right</source>
        <translation>%L1 à direita</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aqui</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two distances</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Row %L1.</source>
        <translation>Linha %L1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln time(s).</source>
        <translation>
            <numerusform>%1, %Ln vez.</numerusform>
            <numerusform>%1, %Ln vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and beyond it %2</source>
        <translation>%1, e do outro lado %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free, then %1</source>
        <translation>
            <numerusform>%Ln livre, depois %1</numerusform>
            <numerusform>%Ln livres, depois %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <translation>%1, sem passagem</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Steer to start</source>
        <translation>Mova-se para começar</translation>
    </message>
    <message>
        <source>Press an arrow key to start</source>
        <translation>Aperte uma seta para começar</translation>
    </message>
    <message>
        <source>Press a steering key to start</source>
        <translation>Aperte uma tecla de direção para começar</translation>
    </message>
    <message>
        <source>Gentle: the snake waits at obstacles, and sets no high score.</source>
        <translation>Modo suave: a cobra espera nos obstáculos, e não vale recorde.</translation>
    </message>
    <message>
        <source>Your settings change this level. %1</source>
        <translation>Seus ajustes mudam esta fase. %1</translation>
    </message>
    <message>
        <source>With another goal or other edges, a win earns no stars.</source>
        <translation>Com outro objetivo ou outras bordas, a vitória não dá estrelas.</translation>
    </message>
    <message>
        <source>Play as designed</source>
        <translation>Jogar a original</translation>
    </message>
    <message>
        <source>Your goal setting is skipped here, as it would cause this: %1</source>
        <translation>Seu ajuste de objetivo é ignorado aqui, pois causaria isto: %1</translation>
    </message>
    <message>
        <source>Your edges setting is skipped here, as it would cause this: %1</source>
        <translation>Seu ajuste de bordas é ignorado aqui, pois causaria isto: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>Nenhuma solução encontrada</translation>
    </message>
    <message>
        <source>The autopilot is playing</source>
        <translation>O piloto automático está jogando</translation>
    </message>
    <message>
        <source>Press %1 or steer to take over, or %2 to fast-forward.</source>
        <translation>Aperte %1 ou uma direção para assumir, ou %2 para acelerar.</translation>
    </message>
    <message>
        <source>The autopilot sees no way to win from here</source>
        <translation>O piloto automático não vê como vencer daqui</translation>
    </message>
    <message>
        <source>Looking for a way to win from here.</source>
        <translation>Procurando um jeito de vencer daqui.</translation>
    </message>
    <message>
        <source>No way to win was found</source>
        <translation>Nenhuma vitória encontrada</translation>
    </message>
    <message>
        <source>There may still be one.</source>
        <translation>Ainda pode haver uma.</translation>
    </message>
    <message>
        <source>Bump! Steer to go on.</source>
        <translation>Opa! Vire para seguir.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Your game is as you left it</source>
        <translation>Sua partida está como você deixou</translation>
    </message>
    <message>
        <source>Press %1 to go on, or %2 to restart.</source>
        <translation>Aperte %1 para continuar ou %2 para reiniciar.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>Bater seu recorde</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solução</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Assumir</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Piloto auto</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Prepare-se</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>Chegue à toca para vencer.</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>Coma todos os feijões e vá para a toca.</translation>
    </message>
    <message>
        <source>Eat and grow for as long as you can.</source>
        <translation>Coma e cresça o quanto puder.</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>Coma um feijão para vencer.</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Coma %Ln feijão para vencer.</numerusform>
            <numerusform>Coma todos os %Ln feijões para vencer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Coma %Ln feijão para vencer.</numerusform>
            <numerusform>Coma %Ln feijões para vencer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation>Bordas: %1</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Velocidade: %1</translation>
    </message>
    <message>
        <source>Speed-up: %1</source>
        <translation>Aceleração: %1</translation>
    </message>
    <message>
        <source>Press %1 or %2 to go on.</source>
        <translation>Aperte %1 ou %2 para continuar.</translation>
    </message>
    <message>
        <source>Press %1 to take the restart back.</source>
        <translation>Aperte %1 para desfazer o reinício.</translation>
    </message>
    <message>
        <source>Steer to go on, or press %1 to restart.</source>
        <translation>Mova-se para continuar ou aperte %1 para reiniciar.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Tempo real</translation>
    </message>
    <message>
        <source>Go up next</source>
        <translation>Agora vá para cima</translation>
    </message>
    <message>
        <source>Go right next</source>
        <translation>Agora vá para a direita</translation>
    </message>
    <message>
        <source>Go down next</source>
        <translation>Agora vá para baixo</translation>
    </message>
    <message>
        <source>Go left next</source>
        <translation>Agora vá para a esquerda</translation>
    </message>
    <message numerus="yes">
        <source>It was lost %Ln move(s) ago</source>
        <translation>
            <numerusform>Foi perdido há %Ln passo</numerusform>
            <numerusform>Foi perdido há %Ln passos</numerusform>
        </translation>
    </message>
    <message>
        <source>Press %1 to go back to there. That is free.</source>
        <translation>Aperte %1 para voltar até lá. É de graça.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Voltar até lá</translation>
    </message>
    <message>
        <source>This level cannot be won</source>
        <translation>Não dá para vencer esta fase</translation>
    </message>
    <message>
        <source>That was free. %1 again shows what to do next, but then a win earns one star.</source>
        <translation>Esta foi de graça. %1 de novo mostra o que fazer, mas aí a vitória vale uma estrela.</translation>
    </message>
    <message>
        <source>%1 again shows what to do next.</source>
        <translation>%1 de novo mostra o que fazer.</translation>
    </message>
    <message>
        <source>Eat this bean next</source>
        <translation>Agora coma este feijão</translation>
    </message>
    <message>
        <source>It is marked on the board. %1 again shows the moves.</source>
        <translation>Está marcado no tabuleiro. %1 de novo mostra os passos.</translation>
    </message>
    <message numerus="yes">
        <source>You can win in %Ln more move(s).</source>
        <translation>
            <numerusform>Você pode vencer em mais %Ln passo.</numerusform>
            <numerusform>Você pode vencer em mais %Ln passos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>Uma cobra não anda para trás.</translation>
    </message>
    <message>
        <source>The tail stays put while you grow.</source>
        <translation>A cauda fica parada enquanto você cresce.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Seu próprio corpo está no caminho.</translation>
    </message>
    <message>
        <source>The way out of the portal is blocked.</source>
        <translation>A saída do portal está bloqueada.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>O tabuleiro termina ali.</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>Há uma parede no caminho.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
</context>
<context>
    <name>CellText</name>
    <message>
        <source>Edge</source>
        <translation>Borda</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Escuridão</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, sobre %2</translation>
    </message>
    <message>
        <source>%1, open</source>
        <translation>%1, aberta</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1, trancada</translation>
    </message>
    <message>
        <source>%1, shut</source>
        <translation>%1, fechada</translation>
    </message>
    <message>
        <source>column %L1, row %L2</source>
        <translation>coluna %L1, linha %L2</translation>
    </message>
    <message>
        <source>%1. At %2.</source>
        <translation>%1. Na %2.</translation>
    </message>
    <message>
        <source>Start facing up</source>
        <translation>Início para cima</translation>
    </message>
    <message>
        <source>Start facing right</source>
        <translation>Início para a direita</translation>
    </message>
    <message>
        <source>Start facing down</source>
        <translation>Início para baixo</translation>
    </message>
    <message>
        <source>Start facing left</source>
        <translation>Início para a esquerda</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>Seta para cima</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>Seta para a direita</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>Seta para baixo</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>Seta para a esquerda</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Chão</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Feijão</translation>
    </message>
    <message>
        <source>Portal %L1</source>
        <translation>Portal %L1</translation>
    </message>
    <message>
        <source>%1, joined to %2</source>
        <translation>%1, leva à %2</translation>
    </message>
    <message>
        <source>Head facing up</source>
        <translation>Cabeça para cima</translation>
    </message>
    <message>
        <source>Head facing right</source>
        <translation>Cabeça para a direita</translation>
    </message>
    <message>
        <source>Head facing down</source>
        <translation>Cabeça para baixo</translation>
    </message>
    <message>
        <source>Head facing left</source>
        <translation>Cabeça para a esquerda</translation>
    </message>
    <message numerus="yes">
        <source>Tail, free in %Ln move(s)</source>
        <translation>
            <numerusform>Cauda, livre em %Ln passo</numerusform>
            <numerusform>Cauda, livre em %Ln passos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Body, free in %Ln move(s)</source>
        <translation>
            <numerusform>Corpo, livre em %Ln passo</numerusform>
            <numerusform>Corpo, livre em %Ln passos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gold, for %Ln more move(s)</source>
        <translation>
            <numerusform>Ouro, por mais %Ln passo</numerusform>
            <numerusform>Ouro, por mais %Ln passos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Opens the game. The options hold for this run only.</source>
        <translation>Abre o jogo. As opções valem só para esta execução.</translation>
    </message>
    <message>
        <source>Opens the level editor.</source>
        <translation>Abre o editor de fases.</translation>
    </message>
    <message>
        <source>Lists each level&apos;s problems.</source>
        <translation>Lista os problemas de cada fase.</translation>
    </message>
    <message>
        <source>Plays the moves (U, D, L, R) on a level, or plays a replay.</source>
        <translation>Executa os passos (U, D, L, R) em uma fase ou reproduz um replay.</translation>
    </message>
    <message>
        <source>Decides whether all the beans can be eaten, and in how few moves.</source>
        <translation>Decide se dá para comer todos os feijões, e com que mínimo de passos.</translation>
    </message>
    <message>
        <source>Looks for a round through every open cell.</source>
        <translation>Procura um circuito por todas as casas abertas.</translation>
    </message>
    <message>
        <source>Lets the autopilot play.</source>
        <translation>Deixa o piloto automático jogar.</translation>
    </message>
    <message>
        <source>Writes the levels as one pack, in that order.</source>
        <translation>Grava as fases como um só pacote, nessa ordem.</translation>
    </message>
    <message>
        <source>Writes a new puzzle, or that of a day.</source>
        <translation>Grava um novo enigma, ou o de um certo dia.</translation>
    </message>
    <message>
        <source>Lists the built-in levels, or those of a pack.</source>
        <translation>Lista as fases do jogo ou as de um pacote.</translation>
    </message>
    <message>
        <source>There is no command “%1”, and the game opens only one file.</source>
        <translation>O comando “%1” não existe, e o jogo só abre um arquivo.</translation>
    </message>
    <message>
        <source>Wrong number of files. The form is: %1</source>
        <translation>Número errado de arquivos. O uso é: %1</translation>
    </message>
    <message>
        <source>The option “%1” does not belong here. The form is: %2</source>
        <translation>A opção “%1” não cabe aqui. O uso é: %2</translation>
    </message>
    <message>
        <source>Give --seed or --date, not both.</source>
        <translation>Use --seed ou --date, não os dois.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 aceita %2, não “%3”.</translation>
    </message>
    <message>
        <source>Beansnake, a Snake game.</source>
        <translation>Beansnake, um jogo da cobrinha.</translation>
    </message>
    <message>
        <source>FILE is a level file in any known format, a share code, builtin:ID for a built-in level, or PACK#N for a level of a pack.</source>
        <translation>FILE é um arquivo de fase em qualquer formato conhecido, um código compartilhado, builtin:ID para uma fase do jogo ou PACK#N para uma fase de um pacote.</translation>
    </message>
    <message>
        <source>--json prints one JSON object a line. --lang %1 chooses the language.</source>
        <translation>--json imprime um objeto JSON por linha. --lang %1 escolhe o idioma.</translation>
    </message>
    <message>
        <source>--help shows this text, and --version the version.</source>
        <translation>--help mostra este texto, e --version, a versão.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the level has an error or cannot be won, 2 a bad call or an unreadable file, 3 the budget was spent without an answer.</source>
        <translation>Status de saída: 0 tudo certo, 1 a fase tem erro ou não pode ser vencida, 2 chamada inválida ou arquivo ilegível, 3 o limite de busca acabou sem resposta.</translation>
    </message>
    <message>
        <source>-o and --record replace a level or a pack only with --force.</source>
        <translation>-o e --record só substituem uma fase ou um pacote com --force.</translation>
    </message>
    <message>
        <source>Finds other ways to win, needed pieces, forced orders, fixes and the difficulty.</source>
        <translation>Busca outras formas de vencer, peças necessárias, ordens obrigatórias, correções e a dificuldade.</translation>
    </message>
    <message>
        <source>Writes a level, a pack or a replay as clean JSON, a share code, a web page that plays it, a GIF or a picture.</source>
        <translation>Grava uma fase, um pacote ou um replay como JSON limpo, código, página web jogável, GIF ou imagem.</translation>
    </message>
    <message>
        <source>A picture needs a file: name one with -o.</source>
        <translation>Uma imagem precisa de um arquivo: indique-o com -o.</translation>
    </message>
    <message>
        <source>Plays versus rounds. SEAT is easy, normal, hard, master, or run:COMMAND for your own program.</source>
        <translation>Joga rodadas de Versus. SEAT é easy, normal, hard, master ou run:COMMAND para o seu próprio programa.</translation>
    </message>
    <message>
        <source>A match needs --seat two to four times.</source>
        <translation>Uma partida precisa de --seat de duas a quatro vezes.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The output could not be written.</source>
        <translation>Não foi possível gravar a saída.</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1: sem problemas</translation>
    </message>
    <message>
        <source>%1: error: %2 [%3]</source>
        <translation>%1: erro: %2 [%3]</translation>
    </message>
    <message>
        <source>%1: warning: %2 [%3]</source>
        <translation>%1: aviso: %2 [%3]</translation>
    </message>
</context>
<context>
    <name>CourseText</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln tentativa</numerusform>
            <numerusform>%Ln tentativas</numerusform>
        </translation>
    </message>
    <message>
        <source>Beansnake&apos;s daily run, %1</source>
        <translation>Corrida diária do Beansnake, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) in %1</source>
        <translation>
            <numerusform>%Ln feijão em %1</numerusform>
            <numerusform>%Ln feijões em %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crashed after %Ln bean(s)</source>
        <translation>
            <numerusform>Batida após %Ln feijão</numerusform>
            <numerusform>Batida após %Ln feijões</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawCommand</name>
    <message>
        <source>A classic level has no solution to show. Give a replay of it.</source>
        <translation>Uma fase clássica não tem solução para mostrar. Indique um replay.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Drawing</source>
        <translation>desenho</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>apagamento</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>movimento</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>recorte</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>colagem</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>inversão</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>rotação</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>mudança de tamanho</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>moldura</translation>
    </message>
    <message>
        <source>Clearing</source>
        <translation>limpeza</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>distribuição</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>geração</translation>
    </message>
    <message>
        <source>Property Change</source>
        <translation>mudança de propriedade</translation>
    </message>
    <message>
        <source>Solution Change</source>
        <translation>mudança de solução</translation>
    </message>
    <message>
        <source>Suggested Change</source>
        <translation>mudança sugerida</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>recarga</translation>
    </message>
</context>
<context>
    <name>FileErrorText</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Linha %1, coluna %2: %3</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>o fim do arquivo</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>“%1” (%2)</translation>
    </message>
    <message>
        <source>“%1” or “%2”</source>
        <translation>“%1” ou “%2”</translation>
    </message>
    <message>
        <source>”, “</source>
        <comment>between quoted words</comment>
        <translation>”, “</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Esse arquivo não existe.</translation>
    </message>
    <message>
        <source>There is no such built-in level. “beansnake levels” lists them.</source>
        <translation>O jogo não tem essa fase. “beansnake levels” lista todas.</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device, not a file.</source>
        <translation>Isto é uma pasta, um pipe ou um dispositivo, não um arquivo.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Não é possível ler o arquivo: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Não é possível gravar o arquivo: %1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>O arquivo passa do limite de %1 MiB.</translation>
    </message>
    <message>
        <source>The file is empty, or holds only comments.</source>
        <translation>O arquivo está vazio ou só tem comentários.</translation>
    </message>
    <message>
        <source>The text is cut off or in another encoding, such as GBK or Windows-1252. Save it as UTF-8.</source>
        <translation>O texto está cortado ou em outra codificação, como GBK ou Windows-1252. Salve-o como UTF-8.</translation>
    </message>
    <message>
        <source>Broken JSON: expected a value, but found %1.</source>
        <translation>JSON inválido: esperava-se um valor, mas veio %1.</translation>
    </message>
    <message>
        <source>Broken JSON: expected a key in straight double quotes, but found %1.</source>
        <translation>JSON inválido: esperava-se uma chave entre aspas duplas retas, mas veio %1.</translation>
    </message>
    <message>
        <source>Broken JSON: expected %1, but found %2.</source>
        <translation>JSON inválido: esperava-se %1, mas veio %2.</translation>
    </message>
    <message>
        <source>Broken JSON: expected the end of the file, but found %1.</source>
        <translation>JSON inválido: esperava-se o fim do arquivo, mas veio %1.</translation>
    </message>
    <message>
        <source>Broken JSON: this text has no closing quote on its line.</source>
        <translation>JSON inválido: este texto não fecha as aspas na mesma linha.</translation>
    </message>
    <message>
        <source>Broken JSON: this comment is never closed.</source>
        <translation>JSON inválido: este comentário nunca é fechado.</translation>
    </message>
    <message>
        <source>Broken JSON: a control character or a wrong backslash escape in a text.</source>
        <translation>JSON inválido: caractere de controle ou escape de barra invertida incorreto em um texto.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>O JSON tem mais de %1 níveis de aninhamento.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>A chave “%1” aparece duas vezes.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Falta a chave “%1”.</translation>
    </message>
    <message>
        <source>Expected a JSON object, which begins with “{”.</source>
        <translation>Esperava-se um objeto JSON, que começa com “{”.</translation>
    </message>
    <message>
        <source>“%1” needs text in double quotes, not %2.</source>
        <translation>“%1” precisa de um texto entre aspas duplas, não %2.</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets, not %2.</source>
        <translation>“%1” deve ser uma lista entre colchetes, não %2.</translation>
    </message>
    <message>
        <source>Each entry of “%1” must be a list of two numbers, not %2.</source>
        <translation>Cada item de “%1” deve ser uma lista de dois números, não %2.</translation>
    </message>
    <message>
        <source>“%1” must be %2, not %3.</source>
        <translation>“%1” deve ser %2, não %3.</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, not %4.</source>
        <translation>“%1” precisa de um número inteiro de %2 a %3, não %4.</translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation>“%1” tem mais de %2 caracteres.</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be %2, not %3.</source>
        <translation>O número de itens em “%1” deve ser %2, não %3.</translation>
    </message>
    <message>
        <source>The number of entries in “%1” must be from %2 to %3, not %4.</source>
        <translation>O número de itens em “%1” deve ser de %2 a %3, não %4.</translation>
    </message>
    <message>
        <source>“%1” holds %2 twice.</source>
        <translation>“%1” contém %2 duas vezes.</translation>
    </message>
    <message>
        <source>The level has fewer starts than there are players.</source>
        <translation>A fase tem menos largadas do que jogadores.</translation>
    </message>
    <message>
        <source>The level has pieces, which are for solo play only.</source>
        <translation>A fase tem peças, que são só para o jogo solo.</translation>
    </message>
    <message>
        <source>This is a replay, not a level.</source>
        <translation>Isto é um replay, não uma fase.</translation>
    </message>
    <message>
        <source>This is a pack, not a level. With #1 after its name, it is the pack&apos;s first level.</source>
        <translation>Isto é um pacote, não uma fase. Com #1 após o nome, é a primeira fase do pacote.</translation>
    </message>
    <message>
        <source>The pack has no level %1: its levels are 1 to %2.</source>
        <translation>O pacote não tem a fase %1: suas fases vão de 1 a %2.</translation>
    </message>
    <message>
        <source>This is not a pack.</source>
        <translation>Isto não é um pacote.</translation>
    </message>
    <message>
        <source>This is JSON, but not a Beansnake level: it has no “map”.</source>
        <translation>Isto é JSON, mas não uma fase do Beansnake: falta “map”.</translation>
    </message>
    <message>
        <source>The file has “version” %1, so it needs a newer Beansnake.</source>
        <translation>O arquivo tem “version” %1, então precisa de um Beansnake mais novo.</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 rows, not %3.</source>
        <translation>“map” deve ter de %1 a %2 linhas, não %3.</translation>
    </message>
    <message>
        <source>“map” must have %1 to %2 columns, not %3.</source>
        <translation>“map” deve ter de %1 a %2 colunas, não %3.</translation>
    </message>
    <message>
        <source>Row %1 of “map” has a length of %2, but row 1 has %3.</source>
        <translation>A linha %1 de “map” tem comprimento %2, mas a linha 1 tem %3.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of “map” holds %3. A map is made of these characters: %4</source>
        <translation>A linha %1, coluna %2 de “map” contém %3. Um mapa é feito destes caracteres: %4</translation>
    </message>
    <message>
        <source>Move %1 of “%2” is %3. Moves are U, D, L and R.</source>
        <translation>O passo %1 de “%2” é %3. Os passos são U, D, L e R.</translation>
    </message>
    <message>
        <source>Entry %1 of “spawns”, [%2, %3], is not a free open cell.</source>
        <translation>O item %1 de “spawns”, [%2, %3], não é uma casa aberta e livre.</translation>
    </message>
    <message>
        <source>“spawns” runs out: new bean number %1 has no entry.</source>
        <translation>“spawns” acaba cedo: não há item para o novo feijão número %1.</translation>
    </message>
    <message>
        <source>This is not a level in a known format: Beansnake&apos;s JSON or share code, GNOME Nibbles, nSnake, a Google Snake code, or rows of map characters.</source>
        <translation>Isto não é uma fase em formato conhecido: JSON ou código do Beansnake, GNOME Nibbles, nSnake, código do Google Snake ou linhas de caracteres de mapa.</translation>
    </message>
    <message>
        <source>The share code is cut off or was altered. Copy all of it again.</source>
        <translation>O código está cortado ou foi alterado. Copie-o inteiro de novo.</translation>
    </message>
    <message>
        <source>The share code was altered or cut: its checksum does not match. Copy all of it again.</source>
        <translation>O código foi alterado ou cortado: a soma de verificação não confere. Copie-o inteiro de novo.</translation>
    </message>
    <message>
        <source>The text holds more than %1 share codes.</source>
        <translation>O texto contém mais de %1 códigos.</translation>
    </message>
    <message>
        <source>The share code has version %1, so it was altered or needs a newer Beansnake.</source>
        <translation>O código tem a versão %1, então foi alterado ou precisa de um Beansnake mais novo.</translation>
    </message>
    <message>
        <source>A GNOME Nibbles level cannot hold %1.</source>
        <translation>Uma fase do GNOME Nibbles não pode conter %1.</translation>
    </message>
    <message>
        <source>This nSnake level has a line “start”, but no line “end” after it.</source>
        <translation>Esta fase do nSnake tem uma linha “start”, mas nenhuma linha “end” depois dela.</translation>
    </message>
    <message>
        <source>“%1” is not a cell of a Google Snake code, such as W3,4.</source>
        <translation>“%1” não é uma casa de um código do Google Snake, como W3,4.</translation>
    </message>
    <message>
        <source>“%1” lies outside the board.</source>
        <translation>“%1” fica fora do tabuleiro.</translation>
    </message>
    <message>
        <source>The level was imported from this file, which is never overwritten. Choose another name.</source>
        <translation>A fase foi importada deste arquivo, que nunca é substituído. Escolha outro nome.</translation>
    </message>
    <message>
        <source>It was cancelled, and nothing has changed.</source>
        <translation>Foi cancelado, e nada mudou.</translation>
    </message>
    <message>
        <source>It could not be moved to the trash, so it is still there.
%1</source>
        <translation>Não foi possível mover para a lixeira, então continua no lugar.
%1</translation>
    </message>
    <message>
        <source>This picture holds no level. Only Beansnake&apos;s own PNGs do, and a chat program may strip it: ask for the picture as a file, or for the code.</source>
        <translation>Esta imagem não contém uma fase. Só os PNGs do Beansnake contêm, e um app de conversa pode removê-la: peça a imagem como arquivo, ou o código.</translation>
    </message>
    <message>
        <source>This picture is cut off or damaged.</source>
        <translation>Esta imagem está cortada ou danificada.</translation>
    </message>
</context>
<context>
    <name>Film</name>
    <message>
        <source>Speed %1×</source>
        <translation>Veloc. %1×</translation>
    </message>
    <message>
        <source>Snake %L1 wins</source>
        <translation>A cobra %L1 vence</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Beans: %1</source>
        <translation>Feijões: %1</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s)</source>
        <translation>
            <numerusform>Vitória em %Ln passo</numerusform>
            <numerusform>Vitória em %Ln passos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln feijão</numerusform>
            <numerusform>%Ln feijões</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln passo</numerusform>
            <numerusform>%Ln passos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln ponto</numerusform>
            <numerusform>%Ln pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <comment>seconds</comment>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>Flaws</name>
    <message>
        <source>It cannot be won.</source>
        <translation>Não dá para vencer.</translation>
    </message>
    <message>
        <source>No way to win it was found.</source>
        <translation>Não foi encontrado um jeito de vencer.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>Nibbles levels have 92 columns and 66 rows. This one does not, so part of it may be missing.</source>
        <translation>As fases do Nibbles têm 92 colunas e 66 linhas. Esta não, então pode faltar uma parte.</translation>
    </message>
    <message>
        <source>Two-way warps became portals of one cell.</source>
        <translation>Os teletransportes de mão dupla viraram portais de uma casa.</translation>
    </message>
    <message>
        <source>One-way and random warps became floor.</source>
        <translation>Os teletransportes de mão única e os aleatórios viraram chão.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” is not kept.</source>
        <translation>O campo “%1” do arquivo não é mantido.</translation>
    </message>
    <message>
        <source>Lines that are neither a key nor the map were skipped, the first being line %1.</source>
        <translation>As linhas que não são chave nem mapa foram ignoradas; a primeira é a linha %1.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” was too long, and is cut short.</source>
        <translation>O campo “%1” do arquivo era longo demais e foi cortado.</translation>
    </message>
    <message>
        <source>The outer ring is all wall, as it is in nSnake.</source>
        <translation>O contorno é todo de muro, como no nSnake.</translation>
    </message>
    <message>
        <source>The outer ring was dropped and the edges wrap, since part of the floor is only reached that way.</source>
        <translation>O contorno foi removido e as bordas são abertas, pois só assim se chega a uma parte do chão.</translation>
    </message>
    <message>
        <source>Short rows were filled up with floor.</source>
        <translation>As linhas curtas foram completadas com chão.</translation>
    </message>
    <message>
        <source>Rows longer than the first were cut to its length.</source>
        <translation>As linhas mais longas que a primeira foram cortadas no tamanho dela.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) became floor.</source>
        <translation>
            <numerusform>%Ln caixa virou chão.</numerusform>
            <numerusform>%Ln caixas viraram chão.</numerusform>
        </translation>
    </message>
    <message>
        <source>Things that Beansnake does not have became floor: %1</source>
        <translation>O que não existe no Beansnake virou chão: %1</translation>
    </message>
    <message>
        <source>Some cells are given twice, and the later entry counts.</source>
        <translation>Algumas casas aparecem duas vezes, e vale a última.</translation>
    </message>
    <message>
        <source>There was no snake, so it starts where it has the longest way ahead.</source>
        <translation>Não havia cobra, então ela começa onde tem mais caminho pela frente.</translation>
    </message>
    <message>
        <source>There were several snakes, and only the first is kept.</source>
        <translation>Havia várias cobras, e só a primeira foi mantida.</translation>
    </message>
    <message>
        <source>There are several codes, and only the first was read.</source>
        <translation>Há vários códigos, e só o primeiro foi lido.</translation>
    </message>
    <message>
        <source>The snake starts coiled on its head&apos;s cell, and uncoils to the length drawn.</source>
        <translation>A cobra começa enrolada na casa da cabeça e se desenrola até o comprimento desenhado.</translation>
    </message>
    <message>
        <source>Locks became doors. An opened door is floor, and does not turn into a bean.</source>
        <translation>Os cadeados viraram portas. Uma porta aberta é chão e não vira feijão.</translation>
    </message>
    <message>
        <source>Arrows stay on the board, and are not used up once crossed.</source>
        <translation>As setas ficam no tabuleiro e não somem depois de usadas.</translation>
    </message>
    <message>
        <source>Some cells have further fields, which were ignored.</source>
        <translation>Algumas casas têm campos a mais, que foram ignorados.</translation>
    </message>
    <message>
        <source>The “&gt;” of a quoted reply was taken off each row.</source>
        <translation>O “&gt;” de resposta citada foi tirado de cada linha.</translation>
    </message>
    <message>
        <source>The first line only gives the map&apos;s size, and is no row.</source>
        <translation>A primeira linha só dá o tamanho do mapa e não faz parte dele.</translation>
    </message>
    <message>
        <source>The spaces between the cells were left out.</source>
        <translation>Os espaços entre as casas foram ignorados.</translation>
    </message>
    <message>
        <source>Tabs were read as the borders between cells, and empty cells as floor.</source>
        <translation>As tabulações foram lidas como divisas entre casas, e as casas vazias, como chão.</translation>
    </message>
    <message>
        <source>Each “X” was read as a wall.</source>
        <translation>Cada “X” foi lido como muro.</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>“%1” is in My Levels already.</source>
        <translation>“%1” já está em Minhas fases.</translation>
    </message>
    <message>
        <source>There is nothing to keep.</source>
        <translation>Não há nada para guardar.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is kept in My Levels, less %Ln level(s) that cannot be read.</source>
        <translation>
            <numerusform>“%1” agora está em Minhas fases, menos %Ln fase ilegível.</numerusform>
            <numerusform>“%1” agora está em Minhas fases, menos %Ln fases ilegíveis.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is kept in My Levels.</source>
        <translation>“%1” agora está em Minhas fases.</translation>
    </message>
    <message>
        <source>It could not be kept.</source>
        <translation>Não foi possível guardar.</translation>
    </message>
    <message>
        <source>You have another version of “%1”.</source>
        <translation>Você tem outra versão de “%1”.</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>&amp;Atualizar</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Manter ambas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Keeping the levels…</source>
        <translation>Guardando as fases…</translation>
    </message>
    <message>
        <source>Levels that you added or edited stay, and so do your stars for every level that plays as before. The others that it replaces move to “%1”.</source>
        <translation>As fases que você adicionou ou editou ficam, assim como suas estrelas nas que continuam iguais. As outras substituídas vão para “%1”.</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>Pause and go on</source>
        <translation>Pausar e continuar</translation>
    </message>
    <message>
        <source>Pause, or play again</source>
        <translation>Pausar ou jogar de novo</translation>
    </message>
    <message>
        <source>Restart, while at rest</source>
        <translation>Reiniciar, se parada</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Undo or rewind</source>
        <translation>Desfazer ou rebobinar</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver o replay</translation>
    </message>
    <message>
        <source>Autopilot on and off</source>
        <translation>Ligar/desligar piloto auto</translation>
    </message>
    <message>
        <source>Fast-forward the autopilot</source>
        <translation>Acelerar o piloto automático</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Frear</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Velocidade inicial</translation>
    </message>
    <message>
        <source>Up, in set %1</source>
        <translation>Cima, no grupo %1</translation>
    </message>
    <message>
        <source>Right, in set %1</source>
        <translation>Direita, no grupo %1</translation>
    </message>
    <message>
        <source>Down, in set %1</source>
        <translation>Baixo, no grupo %1</translation>
    </message>
    <message>
        <source>Left, in set %1</source>
        <translation>Esquerda, no grupo %1</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Tecl. numérico</translation>
    </message>
    <message>
        <source>Explore with a cursor</source>
        <translation>Explorar com cursor</translation>
    </message>
    <message>
        <source>Speak the pieces</source>
        <translation>Falar as peças</translation>
    </message>
    <message>
        <source>Speak the position</source>
        <translation>Falar a posição</translation>
    </message>
</context>
<context>
    <name>KeyStroke</name>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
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
        <translation>Português</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Gold is worth 50 to 150 points: the sooner, the more. It does not make you grow.</source>
        <translation>O ouro vale de 50 a 150 pontos: quanto antes, melhor. Ele não faz você crescer.</translation>
    </message>
    <message>
        <source>After every few beans, a new wall sprouts.</source>
        <translation>A cada poucos feijões brota um muro novo.</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Coma e cresça</translation>
    </message>
    <message>
        <source>Each bean scores 10 points, and up to 40 more if you are quick.</source>
        <translation>Cada feijão vale 10 pontos, e até 40 a mais se você não demorar.</translation>
    </message>
    <message>
        <source>Do not crash</source>
        <translation>Não bata</translation>
    </message>
    <message>
        <source>Keep clear of walls, solid edges and your own body.</source>
        <translation>Evite muros, bordas sólidas e seu próprio corpo.</translation>
    </message>
    <message>
        <source>Win stars</source>
        <translation>Ganhe estrelas</translation>
    </message>
    <message>
        <source>Some levels are won by eating every bean, and few moves earn up to three stars. In the classic game new beans keep coming.</source>
        <translation>Em algumas fases, você vence comendo todos os feijões, e poucos passos rendem até três estrelas. No jogo clássico, sempre surgem novos feijões.</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Bordas abertas</translation>
    </message>
    <message>
        <source>Wrapping edges lead to the opposite side.</source>
        <translation>Bordas abertas levam ao lado oposto.</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Sem pressa</translation>
    </message>
    <message>
        <source>In a puzzle a blocked move is only a bump, and undo is free. The Gentle setting does the same for timed games.</source>
        <translation>Em um enigma, um passo bloqueado é só um esbarrão, e desfazer não custa nada. O modo suave faz o mesmo nas partidas em tempo real.</translation>
    </message>
    <message>
        <source>Read the numbers</source>
        <translation>Leia os números</translation>
    </message>
    <message>
        <source>A number on a bean is how much it adds. A number on the tail is how many moves it stays put.</source>
        <translation>O número num feijão é quanto ele acrescenta. O da cauda, por quantos passos ela fica parada.</translation>
    </message>
    <message>
        <source>Go into a portal, and you come out beyond its twin, heading the same way.</source>
        <translation>Ao entrar num portal você sai depois do seu par, na mesma direção.</translation>
    </message>
    <message>
        <source>In versus play each round gives a point for every snake that you leave behind, and the most points take the match.</source>
        <translation>No Versus, cada rodada dá um ponto por cobra que você deixa para trás, e vence quem somar mais pontos.</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Custom Game</source>
        <translation>Jogo sob medida</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Importação: %1</translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · Fase %2</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Aberto</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Enigma do dia</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Enigma %1</translation>
    </message>
    <message>
        <source>Difficulty %L1 of %L2</source>
        <translation>Dificuldade %L1 de %L2</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Corrida diária</translation>
    </message>
    <message>
        <source>%L1 at once</source>
        <comment>beans</comment>
        <translation>%L1 por vez</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Velocidade: %1</translation>
    </message>
    <message>
        <source>Fill the Board</source>
        <translation>Encha o tabuleiro</translation>
    </message>
    <message>
        <source>Sprint to %L1</source>
        <translation>Sprint até %L1</translation>
    </message>
</context>
<context>
    <name>LevelPack</name>
    <message>
        <source>My Levels</source>
        <translation>Minhas fases</translation>
    </message>
    <message>
        <source>Received Levels</source>
        <translation>Fases recebidas</translation>
    </message>
    <message>
        <source>%1 (replaced)</source>
        <translation>%1 (substituídas)</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Archipelago</source>
        <translation>Arquipélago</translation>
    </message>
    <message>
        <source>Sail between the islands on a sea with no edges.</source>
        <translation>Navegue entre as ilhas em um mar sem bordas.</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Coliseu</translation>
    </message>
    <message>
        <source>Every bean adds three segments, and the ring has only four ways in.</source>
        <translation>Cada feijão soma três segmentos, e a arena só tem quatro entradas.</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Pátio</translation>
    </message>
    <message>
        <source>Twenty beans round a quiet fountain.</source>
        <translation>Vinte feijões em volta de uma fonte tranquila.</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Quatro portões</translation>
    </message>
    <message>
        <source>Each gate in the wall leads to the one opposite.</source>
        <translation>Cada portão da muralha leva ao do lado oposto.</translation>
    </message>
    <message>
        <source>Grand Central</source>
        <translation>Estação central</translation>
    </message>
    <message>
        <source>Platforms, portals and open ends, with no target but your best score.</source>
        <translation>Plataformas, portais e vias abertas, sem outra meta além do seu recorde.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Pomar</translation>
    </message>
    <message>
        <source>Five beans at a time fall between the trees.</source>
        <translation>Os feijões caem de cinco em cinco entre as árvores.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Weave between the fences, a little faster with every eighth bean.</source>
        <translation>Serpenteie entre as cercas, um pouco mais rápido a cada oito feijões.</translation>
    </message>
    <message>
        <source>Twin Halls</source>
        <translation>Salões gêmeos</translation>
    </message>
    <message>
        <source>Two halls are joined only by portals.</source>
        <translation>Dois salões ligados só por portais.</translation>
    </message>
    <message>
        <source>Breakwaters</source>
        <translation>Quebra-mares</translation>
    </message>
    <message>
        <source>One plate works every gate on the promenade.</source>
        <translation>Uma só placa aciona todas as grades do calçadão.</translation>
    </message>
    <message>
        <source>Causeway</source>
        <translation>Passarela</translation>
    </message>
    <message>
        <source>Two gates stand back to back, and you must come home again.</source>
        <translation>Duas grades, uma colada na outra, e você ainda tem que voltar para casa.</translation>
    </message>
    <message>
        <source>Crab Claws</source>
        <translation>Garras de siri</translation>
    </message>
    <message>
        <source>The crab lets go of some snakes, but not of others.</source>
        <translation>O siri solta algumas cobras, mas outras não.</translation>
    </message>
    <message>
        <source>Four Bays</source>
        <translation>Quatro baías</translation>
    </message>
    <message>
        <source>Each bay has a gate, and each gate has a plate.</source>
        <translation>Cada baía tem sua grade, e cada grade tem sua placa.</translation>
    </message>
    <message>
        <source>Harbour Locks</source>
        <translation>Eclusas do porto</translation>
    </message>
    <message>
        <source>The current runs one way round the harbour, and it will not wait for a gate.</source>
        <translation>A corrente contorna o porto em um só sentido e não espera grade nenhuma.</translation>
    </message>
    <message>
        <source>Long Strand</source>
        <translation>Praia comprida</translation>
    </message>
    <message>
        <source>Some plates lie a long way from their gates.</source>
        <translation>Algumas placas ficam bem longe de suas grades.</translation>
    </message>
    <message>
        <source>Old Pier</source>
        <translation>Velho píer</translation>
    </message>
    <message>
        <source>Out to the end of the pier and back, with no dawdling between the gates.</source>
        <translation>Vá até o fim do píer e volte, sem enrolar entre as grades.</translation>
    </message>
    <message>
        <source>Oyster</source>
        <translation>Ostra</translation>
    </message>
    <message>
        <source>A gate never shuts while any part of you lies in it.</source>
        <translation>Uma grade nunca fecha enquanto alguma parte de você estiver nela.</translation>
    </message>
    <message>
        <source>Sandbars</source>
        <translation>Bancos de areia</translation>
    </message>
    <message>
        <source>There is no turning round on a sandbar, so look before you set out.</source>
        <translation>Não há como dar meia-volta em um banco de areia, então olhe antes de partir.</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>Areia do tempo</translation>
    </message>
    <message>
        <source>A gate is open while any part of you lies on its plate.</source>
        <translation>A grade fica aberta enquanto alguma parte de você estiver sobre a placa dela.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Luz do dia</translation>
    </message>
    <message>
        <source>The way out is overhead, and every trick you know lies between.</source>
        <translation>A saída fica lá em cima, com todos os truques que você conhece no caminho.</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>Peso morto</translation>
    </message>
    <message>
        <source>Two plates, and only one box between them.</source>
        <translation>Duas placas, e só uma caixa para as duas.</translation>
    </message>
    <message>
        <source>Deep Dive</source>
        <translation>Mergulho</translation>
    </message>
    <message>
        <source>It is a long way down, and you will not come back the same size.</source>
        <translation>A descida é longa, e você não vai voltar do mesmo tamanho.</translation>
    </message>
    <message>
        <source>Echo Chamber</source>
        <translation>Câmara de eco</translation>
    </message>
    <message>
        <source>Whatever goes in comes back at you.</source>
        <translation>Tudo o que entra volta para você.</translation>
    </message>
    <message>
        <source>Loose Boulder</source>
        <translation>Pedra solta</translation>
    </message>
    <message>
        <source>The box blocks the only tunnel, and its plate is on your side.</source>
        <translation>A caixa bloqueia o único túnel, e a placa dela está do seu lado.</translation>
    </message>
    <message>
        <source>Mine Carts</source>
        <translation>Vagonetes</translation>
    </message>
    <message>
        <source>Ride the rails, and be ready to turn at the points.</source>
        <translation>Siga pelos trilhos e prepare-se para virar nos desvios.</translation>
    </message>
    <message>
        <source>Mountain Heart</source>
        <translation>Coração da serra</translation>
    </message>
    <message>
        <source>One box, two gates and a door lie between you and the last burrow.</source>
        <translation>Uma caixa, duas grades e uma porta separam você da última toca.</translation>
    </message>
    <message>
        <source>Rapids</source>
        <translation>Corredeiras</translation>
    </message>
    <message>
        <source>An arrow does not wait for a gate to open.</source>
        <translation>Uma seta não espera a grade abrir.</translation>
    </message>
    <message>
        <source>Three Grottoes</source>
        <translation>Três grutas</translation>
    </message>
    <message>
        <source>Every grotto has its own kind of lock.</source>
        <translation>Cada gruta tem seu tipo de tranca.</translation>
    </message>
    <message>
        <source>Three Sluices</source>
        <translation>Três comportas</translation>
    </message>
    <message>
        <source>The river runs three ways, but there is only one box.</source>
        <translation>O rio corre por três caminhos, mas só há uma caixa.</translation>
    </message>
    <message>
        <source>One Step</source>
        <translation>Um passo</translation>
    </message>
    <message>
        <source>The snake waits for you: one key, one move. Can you fill the board?</source>
        <translation>A cobra espera por você: uma tecla, um passo. Consegue encher o tabuleiro?</translation>
    </message>
    <message>
        <source>Six Beans</source>
        <translation>Seis feijões</translation>
    </message>
    <message>
        <source>Six beans win, and each one makes you faster.</source>
        <translation>Com seis feijões você vence, e cada um aumenta sua velocidade.</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>As wide as an old text screen, with nothing in the way.</source>
        <translation>Da largura de uma velha tela de texto, sem nada no caminho.</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>Sem fronteiras</translation>
    </message>
    <message>
        <source>No walls and no edges. Only your own tail can stop you.</source>
        <translation>Sem muros e sem bordas. Só a própria cauda pode parar você.</translation>
    </message>
    <message>
        <source>City Blocks</source>
        <translation>Quarteirões</translation>
    </message>
    <message>
        <source>Deliver to every block without meeting your own tail at a crossing.</source>
        <translation>Faça entregas em cada quarteirão sem topar com sua cauda em um cruzamento.</translation>
    </message>
    <message>
        <source>Cloverleaf</source>
        <translation>Trevo</translation>
    </message>
    <message>
        <source>Take all four loops of the junction, and mind your tail where the roads cross.</source>
        <translation>Percorra as quatro alças do trevo, e cuidado com a cauda onde as pistas se cruzam.</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>Labirinto verde</translation>
    </message>
    <message>
        <source>Three rings of hedges, with the gaps never in line.</source>
        <translation>Três anéis de cerca viva, com vãos que nunca se alinham.</translation>
    </message>
    <message>
        <source>Ring Road</source>
        <translation>Anel viário</translation>
    </message>
    <message>
        <source>Two wide rings and four gaps to change between them.</source>
        <translation>Dois anéis largos e quatro vãos para passar de um ao outro.</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Wind in to the middle, but fetch the beans outside first.</source>
        <translation>Enrole-se até o centro, mas pegue antes os feijões de fora.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Zigue-zague</translation>
    </message>
    <message>
        <source>Follow the mountain road down, one hairpin bend at a time.</source>
        <translation>Desça a estrada da serra, uma curva fechada de cada vez.</translation>
    </message>
    <message>
        <source>Ask the Way</source>
        <translation>Peça uma dica</translation>
    </message>
    <message>
        <source>One bean must be left for last, so press H for a hint whenever you are unsure.</source>
        <translation>Um feijão tem que ficar por último. Na dúvida, aperte H para ver uma dica.</translation>
    </message>
    <message>
        <source>Change of Pace</source>
        <translation>Troca de ritmo</translation>
    </message>
    <message>
        <source>Press 1 to go faster on the straights, 2 to slow down and 3 for the starting speed.</source>
        <translation>Aperte 1 para acelerar nas retas, 2 para frear e 3 para voltar à velocidade inicial.</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Aperitivo</translation>
    </message>
    <message>
        <source>Follow the beans round the garden and eat every one.</source>
        <translation>Siga os feijões pelo jardim e coma todos.</translation>
    </message>
    <message>
        <source>Open Gates</source>
        <translation>Portões abertos</translation>
    </message>
    <message>
        <source>Leave by one gate and you come back through the opposite one.</source>
        <translation>Saia por um portão e você volta pelo oposto.</translation>
    </message>
    <message>
        <source>Rabbit Holes</source>
        <translation>Tocas de coelho</translation>
    </message>
    <message>
        <source>Go into a portal and you come out of its twin, heading the same way.</source>
        <translation>Entre em um portal e você sai pelo gêmeo dele, na mesma direção.</translation>
    </message>
    <message>
        <source>Tail Chaser</source>
        <translation>Atrás da cauda</translation>
    </message>
    <message>
        <source>Each loop is just long enough, because your tail leaves a cell as your head enters it.</source>
        <translation>Cada volta tem a medida certa, pois sua cauda sai de uma casa quando a cabeça entra.</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>Bem-me-quer</translation>
    </message>
    <message>
        <source>Four beans, and every path meets in the middle.</source>
        <translation>Quatro feijões, e todos os caminhos se encontram no meio.</translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation>Canteiros</translation>
    </message>
    <message>
        <source>Every bed has one way in and another way out.</source>
        <translation>Cada canteiro tem um lugar para entrar e outro para sair.</translation>
    </message>
    <message>
        <source>Garden Path</source>
        <translation>Pelo jardim</translation>
    </message>
    <message>
        <source>An arrow carries you its way. Never meet one head-on.</source>
        <translation>A seta leva você na direção dela. Nunca a encare de frente.</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>Estufa</translation>
    </message>
    <message>
        <source>You may step onto an arrow from the side.</source>
        <translation>Você pode entrar em uma seta pelo lado.</translation>
    </message>
    <message>
        <source>Helter-Skelter</source>
        <translation>Tobogã</translation>
    </message>
    <message>
        <source>It is a long way up the hill, and a quick way down.</source>
        <translation>A subida do morro é longa, e a descida é rápida.</translation>
    </message>
    <message>
        <source>Home Time</source>
        <translation>Para casa</translation>
    </message>
    <message>
        <source>Eat every bean, then slip into the burrow.</source>
        <translation>Coma todos os feijões e entre na toca.</translation>
    </message>
    <message>
        <source>No Hurry</source>
        <translation>Sem pressa</translation>
    </message>
    <message>
        <source>A long snake, and only one crossing.</source>
        <translation>Uma cobra comprida e um só cruzamento.</translation>
    </message>
    <message>
        <source>One-Way Street</source>
        <translation>Mão única</translation>
    </message>
    <message>
        <source>Look where the arrows lead before you set off.</source>
        <translation>Veja aonde as setas levam antes de partir.</translation>
    </message>
    <message>
        <source>Roundabouts</source>
        <translation>Rotatórias</translation>
    </message>
    <message>
        <source>Go round as often as you like, and pick your exit.</source>
        <translation>Dê quantas voltas quiser e escolha sua saída.</translation>
    </message>
    <message>
        <source>Three Brooks</source>
        <translation>Três riachos</translation>
    </message>
    <message>
        <source>Ride the water down, and stroll back along the bank.</source>
        <translation>Desça com a água e volte passeando pela margem.</translation>
    </message>
    <message>
        <source>Big Appetite</source>
        <translation>Bom de garfo</translation>
    </message>
    <message>
        <source>Every bean adds six segments, so leave yourself room.</source>
        <translation>Cada feijão soma seis segmentos, então deixe espaço.</translation>
    </message>
    <message>
        <source>Four Pantries</source>
        <translation>Quatro despensas</translation>
    </message>
    <message>
        <source>Each doorway has room for one trip in and one trip out.</source>
        <translation>Por cada entrada dá para passar uma vez na ida e outra na volta.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Casa cheia</translation>
    </message>
    <message>
        <source>The house is small and you will not be, so keep your coils tidy.</source>
        <translation>A casa é pequena e você não vai ser, então enrole-se com capricho.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Ampulheta</translation>
    </message>
    <message>
        <source>Clear one half before your body plugs the neck.</source>
        <translation>Limpe uma metade antes que seu corpo tampe o gargalo.</translation>
    </message>
    <message>
        <source>Long Tail</source>
        <translation>Cauda longa</translation>
    </message>
    <message>
        <source>Your tail stays where you began, so your path is a wall behind you.</source>
        <translation>Sua cauda fica onde você começou, então seu caminho vira um muro atrás de você.</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>Sem volta</translation>
    </message>
    <message>
        <source>Your tail never catches up, so every cell you cross is gone for good.</source>
        <translation>Sua cauda nunca acompanha, então cada casa que você cruza se perde para sempre.</translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation>Meia-volta</translation>
    </message>
    <message>
        <source>Every path here is a dead end, for now.</source>
        <translation>Aqui todo caminho é sem saída, por enquanto.</translation>
    </message>
    <message>
        <source>Blind Alleys</source>
        <translation>Becos sem saída</translation>
    </message>
    <message>
        <source>A snake cannot back out. Look before you turn in.</source>
        <translation>Cobra não dá ré. Olhe antes de entrar.</translation>
    </message>
    <message>
        <source>Far Side</source>
        <translation>Lado de lá</translation>
    </message>
    <message>
        <source>Three keys, three doors and a great deal of snake.</source>
        <translation>Três chaves, três portas e cobra que não acaba mais.</translation>
    </message>
    <message>
        <source>Inner Circle</source>
        <translation>Círculo interno</translation>
    </message>
    <message>
        <source>Hedge within hedge, and the burrow at the heart.</source>
        <translation>Uma cerca viva dentro da outra, e a toca bem no centro.</translation>
    </message>
    <message>
        <source>Lap of Honour</source>
        <translation>Volta olímpica</translation>
    </message>
    <message>
        <source>The lanes run one way. What you miss will come round again.</source>
        <translation>As pistas são de mão única. O que você perder vem de novo na próxima volta.</translation>
    </message>
    <message>
        <source>Lost Key</source>
        <translation>Chave perdida</translation>
    </message>
    <message>
        <source>A key opens every matching door for good.</source>
        <translation>Uma chave abre para sempre todas as portas que combinam com ela.</translation>
    </message>
    <message>
        <source>Manor Wings</source>
        <translation>Alas da mansão</translation>
    </message>
    <message>
        <source>One wing stands open, and three are locked.</source>
        <translation>Uma ala está aberta, e três estão trancadas.</translation>
    </message>
    <message>
        <source>One Wish</source>
        <translation>Um desejo</translation>
    </message>
    <message>
        <source>Two keys, and no way back for the other.</source>
        <translation>Duas chaves, e não dá para voltar e pegar a outra.</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Portas laterais</translation>
    </message>
    <message>
        <source>The key is out of your way. Is it worth the trip?</source>
        <translation>A chave fica fora do seu caminho. Vale a viagem?</translation>
    </message>
    <message>
        <source>Tight Corners</source>
        <translation>Curvas fechadas</translation>
    </message>
    <message>
        <source>Beans make you longer. Keys do not.</source>
        <translation>Feijões fazem você crescer. Chaves, não.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardim</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Cerca viva</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Praia</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neve</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Caverna</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Corredores</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>Além da borda</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portais</translation>
    </message>
    <message>
        <source>Growing Pains</source>
        <translation>Estirão</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Desenhos</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Clássicos</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arenas</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Borboleta</translation>
    </message>
    <message>
        <source>Clear all four wings, and keep off the spots.</source>
        <translation>Limpe as quatro asas sem tocar nas pintas.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Two ears, six whiskers and a pair of eyes to steer round.</source>
        <translation>Duas orelhas, seis bigodes e um par de olhos para contornar.</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Casinha</translation>
    </message>
    <message>
        <source>Eat the roof, the walls and the door, but go round the windows.</source>
        <translation>Coma o telhado, as paredes e a porta, mas contorne as janelas.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peixe</translation>
    </message>
    <message>
        <source>Nibble the fish from nose to tail, and mind its eye.</source>
        <translation>Belisque o peixe da boca ao rabo, e fique de olho no olho.</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Coração</translation>
    </message>
    <message>
        <source>Trace the heart from the top round to its point and back.</source>
        <translation>Trace o coração do alto até a ponta, e de volta.</translation>
    </message>
    <message>
        <source>Sailing Boat</source>
        <translation>Veleiro</translation>
    </message>
    <message>
        <source>Take in both sails, then the hull.</source>
        <translation>Recolha as duas velas, depois o casco.</translation>
    </message>
    <message>
        <source>Express Lanes</source>
        <translation>Vias expressas</translation>
    </message>
    <message>
        <source>Keep straight on and the portals carry you from lane to lane, but some beans lie off the line.</source>
        <translation>Siga reto e os portais levam você de pista em pista, mas há feijões fora da linha.</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>Quatro salas</translation>
    </message>
    <message>
        <source>Each room has a way in and a way on.</source>
        <translation>Cada sala tem por onde entrar e por onde seguir.</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Sala de espelhos</translation>
    </message>
    <message>
        <source>Each portal leads to its reflection on the other side of the wall.</source>
        <translation>Cada portal leva ao seu reflexo do outro lado do muro.</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>De ilha em ilha</translation>
    </message>
    <message>
        <source>Six islands, and every portal is a ferry to another.</source>
        <translation>Seis ilhas, e cada portal é uma balsa para outra.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>O cofre</translation>
    </message>
    <message>
        <source>The vault has no door, only a portal at each end.</source>
        <translation>O cofre não tem porta, só um portal em cada ponta.</translation>
    </message>
    <message>
        <source>Two Windows</source>
        <translation>Duas janelas</translation>
    </message>
    <message>
        <source>The two windows share one centre, so every crossing puts you in the other.</source>
        <translation>As duas janelas têm o mesmo centro, então cada travessia leva você à outra.</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>Laço</translation>
    </message>
    <message>
        <source>Two loops and one knot, for a snake that grows fast.</source>
        <translation>Duas alças e um nó, para uma cobra que cresce depressa.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Coroa</translation>
    </message>
    <message>
        <source>Every jewel adds six segments.</source>
        <translation>Cada joia soma seis segmentos.</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>Sobremesa</translation>
    </message>
    <message>
        <source>Seven beans are on the menu, and the order is up to you.</source>
        <translation>Há sete feijões no cardápio, e a ordem fica por sua conta.</translation>
    </message>
    <message>
        <source>Doorstep</source>
        <translation>Soleira</translation>
    </message>
    <message>
        <source>Nine beans lie about a narrow house, and each adds four segments.</source>
        <translation>Há nove feijões em uma casa estreita, e cada um soma quatro segmentos.</translation>
    </message>
    <message>
        <source>Four Pillars</source>
        <translation>Quatro pilares</translation>
    </message>
    <message>
        <source>Six beans add five segments each, and only some orders leave a way out.</source>
        <translation>Seis feijões somam cinco segmentos cada, e só algumas ordens deixam saída.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Nine beans hang on the ladder, and each adds three segments.</source>
        <translation>Nove feijões pendem da escada, e cada um soma três segmentos.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterna</translation>
    </message>
    <message>
        <source>The lantern is open on every side: its edges wrap.</source>
        <translation>A lanterna é aberta por todos os lados: suas bordas se ligam.</translation>
    </message>
    <message>
        <source>Each offering adds nine segments, so hardly a cell can be used twice.</source>
        <translation>Cada oferenda soma nove segmentos, então quase nenhuma casa serve duas vezes.</translation>
    </message>
    <message>
        <source>Two Lockets</source>
        <translation>Dois medalhões</translation>
    </message>
    <message>
        <source>One portal joins the two halves, so plan which side you enter it from.</source>
        <translation>Um portal une as duas metades, então planeje por qual lado entrar.</translation>
    </message>
    <message>
        <source>Chair Lift</source>
        <translation>Teleférico</translation>
    </message>
    <message>
        <source>There are many ways down the mountain, and only one way up.</source>
        <translation>Há muitos jeitos de descer a montanha, e só um de subir.</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>Pé-frio</translation>
    </message>
    <message>
        <source>A plate holds its gates open however far away they are.</source>
        <translation>Uma placa mantém suas grades abertas, por mais longe que estejam.</translation>
    </message>
    <message>
        <source>Endless Slope</source>
        <translation>Descida sem fim</translation>
    </message>
    <message>
        <source>Ski off the bottom edge and you come back at the top.</source>
        <translation>Saia esquiando pela borda de baixo e você volta pela de cima.</translation>
    </message>
    <message>
        <source>Ice Floes</source>
        <translation>Blocos de gelo</translation>
    </message>
    <message>
        <source>The floes form a ring, and you can go round it only one way.</source>
        <translation>Os blocos formam um anel, e só dá para percorrê-lo em um sentido.</translation>
    </message>
    <message>
        <source>Igloo Village</source>
        <translation>Vila de iglus</translation>
    </message>
    <message>
        <source>Some igloos can only be entered from inside another.</source>
        <translation>Em alguns iglus só se entra por dentro de outro.</translation>
    </message>
    <message>
        <source>Lost Sledge</source>
        <translation>Trenó perdido</translation>
    </message>
    <message>
        <source>Boxes go through portals just as you do.</source>
        <translation>As caixas passam pelos portais assim como você.</translation>
    </message>
    <message>
        <source>Mountain Pass</source>
        <translation>Desfiladeiro</translation>
    </message>
    <message>
        <source>The plates lie on one side of the mountains and their gates on the other.</source>
        <translation>As placas ficam de um lado das montanhas, e as grades, do outro.</translation>
    </message>
    <message>
        <source>Own Tracks</source>
        <translation>Seu rastro</translation>
    </message>
    <message>
        <source>Out here, the tracks that you follow may be your own.</source>
        <translation>Por aqui, o rastro que você segue pode ser o seu.</translation>
    </message>
    <message>
        <source>Polar Expedition</source>
        <translation>Expedição polar</translation>
    </message>
    <message>
        <source>The box has a long journey ahead of it.</source>
        <translation>A caixa tem uma longa viagem pela frente.</translation>
    </message>
    <message>
        <source>Snow Holes</source>
        <translation>Furos na neve</translation>
    </message>
    <message>
        <source>A portal keeps your heading, so each of its sides leads somewhere else.</source>
        <translation>O portal mantém sua direção, então cada lado dele leva a um lugar diferente.</translation>
    </message>
    <message>
        <source>First Offering</source>
        <translation>Primeira oferenda</translation>
    </message>
    <message>
        <source>Push a box with your head. Left on a plate, it holds the gate open.</source>
        <translation>Empurre a caixa com a cabeça. Sobre uma placa, ela mantém a grade aberta.</translation>
    </message>
    <message>
        <source>Great Lever</source>
        <translation>Grande alavanca</translation>
    </message>
    <message>
        <source>One box, two plates: when one wing opens, the other shuts.</source>
        <translation>Uma caixa, duas placas: quando uma ala abre, a outra fecha.</translation>
    </message>
    <message>
        <source>Inner Sanctum</source>
        <translation>Santuário</translation>
    </message>
    <message>
        <source>There is one way into the sanctum. Make sure of a way out.</source>
        <translation>Há uma só entrada para o santuário. Garanta uma saída.</translation>
    </message>
    <message>
        <source>Long Nave</source>
        <translation>Longa nave</translation>
    </message>
    <message>
        <source>Push the box up the aisle, and turn aside when it arrives.</source>
        <translation>Empurre a caixa pelo corredor e desvie quando ela chegar.</translation>
    </message>
    <message>
        <source>Procession</source>
        <translation>Procissão</translation>
    </message>
    <message>
        <source>See the box all the way to its altar.</source>
        <translation>Acompanhe a caixa até o altar dela.</translation>
    </message>
    <message>
        <source>Sealed Tombs</source>
        <translation>Tumbas seladas</translation>
    </message>
    <message>
        <source>Each box gives way from one side only. Look before you push.</source>
        <translation>Cada caixa só cede por um lado. Olhe antes de empurrar.</translation>
    </message>
    <message>
        <source>Swept Path</source>
        <translation>Caminho limpo</translation>
    </message>
    <message>
        <source>A box will not slide over a bean.</source>
        <translation>Uma caixa não desliza por cima de um feijão.</translation>
    </message>
    <message>
        <source>Three Altars</source>
        <translation>Três altares</translation>
    </message>
    <message>
        <source>Three gates guard the sanctum, and each wants an offering.</source>
        <translation>Três grades guardam o santuário, e cada uma quer uma oferenda.</translation>
    </message>
    <message>
        <source>Tight Vestry</source>
        <translation>Sacristia</translation>
    </message>
    <message>
        <source>A snake cannot pull, and it cannot back away.</source>
        <translation>Cobra não puxa, nem dá ré.</translation>
    </message>
    <message>
        <source>Two Shrines</source>
        <translation>Duas capelas</translation>
    </message>
    <message>
        <source>Two gates, two plates and only one box.</source>
        <translation>Duas grades, duas placas e uma só caixa.</translation>
    </message>
    <message>
        <source>Coral Reef</source>
        <translation>Recife</translation>
    </message>
    <message>
        <source>The sea has no edges, so a rival can surface on any side.</source>
        <translation>O mar não tem bordas, então um rival pode surgir de qualquer lado.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Colheita</translation>
    </message>
    <message>
        <source>A race for every bean in the field: whoever eats the most takes the round.</source>
        <translation>Uma corrida por cada feijão do campo: quem comer mais leva a rodada.</translation>
    </message>
    <message>
        <source>Town Square</source>
        <translation>Praça central</translation>
    </message>
    <message>
        <source>Four hedges frame a square, with a broad street all the way round.</source>
        <translation>Quatro cercas vivas emolduram a praça, com uma rua larga em volta.</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <translation>Alçapões</translation>
    </message>
    <message>
        <source>Two yards and four portals: slip away, and come out behind your pursuer.</source>
        <translation>Dois pátios e quatro portais: escape e apareça atrás de quem persegue você.</translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation>Gramado</translation>
    </message>
    <message>
        <source>Wide open grass, with nothing to hide behind but each other.</source>
        <translation>Campo aberto, e só dá para se esconder atrás dos rivais.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moinho</translation>
    </message>
    <message>
        <source>Four sails to chase each other round, and to be pinned against.</source>
        <translation>Quatro pás para perseguir e encurralar uns aos outros.</translation>
    </message>
    <message>
        <source>Barber Pole</source>
        <translation>Pirulito</translation>
    </message>
    <message>
        <source>One long stripe winds round and round the board.</source>
        <translation>Uma longa listra dá voltas e mais voltas no tabuleiro.</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Tijolos</translation>
    </message>
    <message>
        <source>Narrow joints run between the bricks and on across every edge.</source>
        <translation>Frestas estreitas correm entre os tijolos e seguem além de cada borda.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Diamante</translation>
    </message>
    <message>
        <source>The diamond is in the way, and over the edge is often the short way round.</source>
        <translation>O diamante está no caminho, e cruzar a borda costuma ser o atalho.</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Quatro cantos</translation>
    </message>
    <message>
        <source>The four corners are really one room.</source>
        <translation>Os quatro cantos são, na verdade, uma só sala.</translation>
    </message>
    <message>
        <source>Inside Out</source>
        <translation>Do avesso</translation>
    </message>
    <message>
        <source>The cross cuts the board in four, and only the edges join the pieces.</source>
        <translation>A cruz corta o tabuleiro em quatro, e só as bordas unem as partes.</translation>
    </message>
    <message>
        <source>Lift Shafts</source>
        <translation>Elevadores</translation>
    </message>
    <message>
        <source>Ride each shaft off the top or bottom, and change shafts at the doors.</source>
        <translation>Siga cada poço até sair por cima ou por baixo, e troque de poço nas portas.</translation>
    </message>
    <message>
        <source>The farthest bays need the longest snake.</source>
        <translation>As baías mais distantes pedem a cobra mais comprida.</translation>
    </message>
    <message>
        <source>One body can lie on two plates at once.</source>
        <translation>Um só corpo pode ficar sobre duas placas ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Each claw fits one length. Eat just enough.</source>
        <translation>Cada garra aceita um só tamanho. Coma só o necessário.</translation>
    </message>
    <message>
        <source>Eat first, and cross the plate on your way out.</source>
        <translation>Coma primeiro e passe pela placa ao sair.</translation>
    </message>
    <message>
        <source>A door that you have passed comes round again on the next lap.</source>
        <translation>A porta que ficou para trás reaparece na próxima volta.</translation>
    </message>
    <message>
        <source>If a gate shuts too soon, there is more to eat somewhere.</source>
        <translation>Se uma grade fecha cedo demais, ainda há o que comer em algum lugar.</translation>
    </message>
    <message>
        <source>A plate may be meant for the gate after next.</source>
        <translation>Uma placa pode ser para a grade depois da próxima.</translation>
    </message>
    <message>
        <source>Your tail can hold the gate for you, but not for long.</source>
        <translation>Sua cauda pode segurar a grade, mas não por muito tempo.</translation>
    </message>
    <message>
        <source>How long must you be to reach each gate from its plate?</source>
        <translation>Que tamanho você precisa ter para ir de cada placa à sua grade?</translation>
    </message>
    <message>
        <source>The straight way to a gate misses its plate.</source>
        <translation>O caminho reto até a grade não passa pela placa.</translation>
    </message>
    <message>
        <source>The last key sends you back down, but what you opened stays open.</source>
        <translation>A última chave manda você de volta para baixo, mas o que abriu continua aberto.</translation>
    </message>
    <message>
        <source>A longer snake can take over the box&apos;s first job.</source>
        <translation>Uma cobra mais comprida pode assumir a primeira tarefa da caixa.</translation>
    </message>
    <message>
        <source>You pass every bean twice, and need not eat it the first time.</source>
        <translation>Você passa duas vezes por cada feijão, e não precisa comê-lo na primeira.</translation>
    </message>
    <message>
        <source>Each trip through the portal leaves your body across one of its exits.</source>
        <translation>Cada passagem pelo portal deixa seu corpo sobre uma das saídas.</translation>
    </message>
    <message>
        <source>The box can only come back if you find room to get behind it.</source>
        <translation>A caixa só volta se você achar espaço para ficar atrás dela.</translation>
    </message>
    <message>
        <source>You can only leave the main line where a rail has no arrow.</source>
        <translation>Você só pode sair da linha principal onde o trilho não tem seta.</translation>
    </message>
    <message>
        <source>A box that looks stuck may still be pushed by a snake coming out of a portal.</source>
        <translation>Uma caixa que parece presa ainda pode ser empurrada na saída de um portal.</translation>
    </message>
    <message>
        <source>The plate nearest to a gate may not be its own.</source>
        <translation>A placa mais próxima de uma grade pode não ser a dela.</translation>
    </message>
    <message>
        <source>Begin with the lock that your body alone can open.</source>
        <translation>Comece pela tranca que seu corpo abre sozinho.</translation>
    </message>
    <message>
        <source>Move the box on only when you are done with the arm that it opens.</source>
        <translation>Só avance a caixa quando terminar o braço do rio que ela abre.</translation>
    </message>
    <message>
        <source>The four loops differ in size, and you only get longer.</source>
        <translation>As quatro voltas têm tamanhos diferentes, e você só cresce.</translation>
    </message>
    <message>
        <source>Look for a bed whose way out leads to the next one&apos;s way in.</source>
        <translation>Procure um canteiro cuja saída leve à entrada do próximo.</translation>
    </message>
    <message>
        <source>Leave the corners to the arrows, and think only about your lane.</source>
        <translation>Deixe as curvas com as setas e pense só na sua faixa.</translation>
    </message>
    <message>
        <source>One visit to the far end may not be enough.</source>
        <translation>Uma visita ao fundo pode não bastar.</translation>
    </message>
    <message>
        <source>The slide has beans too, so you will climb more than once.</source>
        <translation>O escorregador também tem feijões, então você subirá mais de uma vez.</translation>
    </message>
    <message>
        <source>The nook at the far end only suits a short snake.</source>
        <translation>O cantinho do fundo só serve para uma cobra curta.</translation>
    </message>
    <message>
        <source>Your tail needs time to get out of the way.</source>
        <translation>Sua cauda precisa de tempo para sair do caminho.</translation>
    </message>
    <message>
        <source>Which beans are on your way home anyway?</source>
        <translation>Quais feijões já ficam no caminho de casa?</translation>
    </message>
    <message>
        <source>You can only steer where the ring has no arrow.</source>
        <translation>Você só pode virar onde o anel não tem seta.</translation>
    </message>
    <message>
        <source>Which brook should be your last ride?</source>
        <translation>Qual riacho deve ser sua última descida?</translation>
    </message>
    <message>
        <source>A loop can be walked either way. When do you want to meet its bean?</source>
        <translation>Uma volta tem dois sentidos. Quando você quer chegar ao feijão dela?</translation>
    </message>
    <message>
        <source>Which key opens the end of its own alley?</source>
        <translation>Qual chave abre o fim do próprio beco?</translation>
    </message>
    <message>
        <source>Before you go for a key, ask where your body will be when you come out.</source>
        <translation>Antes de buscar uma chave, pense onde seu corpo estará na saída.</translation>
    </message>
    <message>
        <source>Each key lies at the far end of its ring: save room to turn.</source>
        <translation>Cada chave fica no fim do seu anel: deixe espaço para voltar.</translation>
    </message>
    <message>
        <source>Each key costs a lap, and makes the next lap longer.</source>
        <translation>Cada chave custa uma volta e alonga a seguinte.</translation>
    </message>
    <message>
        <source>Finish this side of the hedge while you fetch the key.</source>
        <translation>Termine este lado da sebe enquanto busca a chave.</translation>
    </message>
    <message>
        <source>Each wing holds the key to another, so clear it while you are there.</source>
        <translation>Cada ala guarda a chave de outra, então limpe-a enquanto estiver lá.</translation>
    </message>
    <message>
        <source>Choose by how you will get out once you have eaten.</source>
        <translation>Escolha pensando em como vai sair depois de comer.</translation>
    </message>
    <message>
        <source>Count how many doors that one key opens.</source>
        <translation>Conte quantas portas essa única chave abre.</translation>
    </message>
    <message>
        <source>A bean within reach can still wait for a second visit.</source>
        <translation>Um feijão ao alcance pode esperar uma segunda visita.</translation>
    </message>
    <message>
        <source>Start with a piste that has no door.</source>
        <translation>Comece por uma pista sem porta.</translation>
    </message>
    <message>
        <source>Your tail can be in one room while your head is in the other.</source>
        <translation>Sua cauda pode estar em uma sala e sua cabeça na outra.</translation>
    </message>
    <message>
        <source>Each band of arrows gives you one bean a run, so line up early.</source>
        <translation>Cada faixa de setas dá um feijão por descida, então alinhe-se cedo.</translation>
    </message>
    <message>
        <source>Each key opens a door behind you. Keep going, and it will be ahead.</source>
        <translation>Cada chave abre uma porta atrás de você. Siga em frente, e ela estará adiante.</translation>
    </message>
    <message>
        <source>Follow the portals to see where each key can be reached from.</source>
        <translation>Siga os portais para ver de onde se chega a cada chave.</translation>
    </message>
    <message>
        <source>From where would the box have to come to land on the plate?</source>
        <translation>De onde a caixa teria de vir para parar na placa?</translation>
    </message>
    <message>
        <source>Across the edge of the map, plate and gate are close neighbours.</source>
        <translation>Pela borda do mapa, placa e grade são vizinhas.</translation>
    </message>
    <message>
        <source>The gate is right beside its plate, but how far is it the way you must go?</source>
        <translation>A grade fica ao lado da placa, mas qual é a distância pelo caminho obrigatório?</translation>
    </message>
    <message>
        <source>An edge is no wall here, not even for a box.</source>
        <translation>Aqui a borda não é um muro, nem para uma caixa.</translation>
    </message>
    <message>
        <source>Pick where you want to come out, and work backwards.</source>
        <translation>Escolha onde quer sair e pense de trás para a frente.</translation>
    </message>
    <message>
        <source>To turn a box, go round and push it from another side.</source>
        <translation>Para a caixa virar, contorne-a e empurre de outro lado.</translation>
    </message>
    <message>
        <source>You will throw the lever more than once. Follow the keys.</source>
        <translation>Você vai mover a alavanca mais de uma vez. Siga as chaves.</translation>
    </message>
    <message>
        <source>A plate is not the only place where a box keeps a gate open.</source>
        <translation>A placa não é o único lugar onde uma caixa mantém a grade aberta.</translation>
    </message>
    <message>
        <source>Find the aisle&apos;s side exit before you start to push.</source>
        <translation>Ache a saída lateral do corredor antes de começar a empurrar.</translation>
    </message>
    <message>
        <source>At each corner, stop pushing and find a way round behind the box.</source>
        <translation>Em cada esquina, pare de empurrar e ache um caminho para trás da caixa.</translation>
    </message>
    <message>
        <source>Every box has a niche waiting for it.</source>
        <translation>Cada caixa tem um nicho à sua espera.</translation>
    </message>
    <message>
        <source>The box may have to move away from its plate first.</source>
        <translation>Talvez a caixa precise primeiro se afastar da placa.</translation>
    </message>
    <message>
        <source>Each box has only one way to go. Find where to stand for it.</source>
        <translation>Cada caixa só tem um caminho. Descubra de onde empurrar.</translation>
    </message>
    <message>
        <source>Before each push, make sure that your head has a way on.</source>
        <translation>Antes de cada empurrão, veja se sua cabeça terá saída.</translation>
    </message>
    <message>
        <source>One of the plates will never give the box back.</source>
        <translation>Uma das placas nunca devolverá a caixa.</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Cume</translation>
    </message>
    <message>
        <source>Bivouac</source>
        <translation>Bivaque</translation>
    </message>
    <message>
        <source>Supper waits in a very small shelter.</source>
        <translation>O jantar espera num abrigo minúsculo.</translation>
    </message>
    <message>
        <source>Getting in is easy. See to the way out before you do.</source>
        <translation>Entrar é fácil. Cuide da saída antes.</translation>
    </message>
    <message>
        <source>Chimney</source>
        <translation>Chaminé</translation>
    </message>
    <message>
        <source>A tall, tight cleft, shared with a box.</source>
        <translation>Uma fenda alta e estreita, dividida com uma caixa.</translation>
    </message>
    <message>
        <source>No place is right for the box for long. Before each push, find your way to its other side.</source>
        <translation>Nenhum lugar serve à caixa por muito tempo. Antes de empurrar, ache o caminho até o outro lado dela.</translation>
    </message>
    <message>
        <source>Handhold</source>
        <translation>Agarra</translation>
    </message>
    <message>
        <source>A short snake, a distant plate and a bean in a nook.</source>
        <translation>Uma cobra curta, uma placa distante e um feijão num canto.</translation>
    </message>
    <message>
        <source>The box can keep the gate open only until you push it on. What could take over from it?</source>
        <translation>A caixa só mantém a grade aberta até você empurrá-la. O que poderia substituí-la?</translation>
    </message>
    <message>
        <source>Narrow Ledge</source>
        <translation>Saliência estreita</translation>
    </message>
    <message>
        <source>The box is one push from its plate. What could go wrong?</source>
        <translation>A caixa está a um empurrão da placa. O que pode dar errado?</translation>
    </message>
    <message>
        <source>On the plate, the box blocks your road. Where else is it of use, and how often?</source>
        <translation>Na placa, a caixa bloqueia o caminho. Onde mais ela serve, e quantas vezes?</translation>
    </message>
    <message>
        <source>Supply Drop</source>
        <translation>Suprimentos</translation>
    </message>
    <message>
        <source>So close to its plate, and yet such a long way.</source>
        <translation>Tão perto da placa e, ainda assim, tão longe.</translation>
    </message>
    <message>
        <source>Look at where each side of the portals leads. A box can wait in a place where you could not.</source>
        <translation>Veja aonde leva cada lado dos portais. Uma caixa pode esperar onde você não poderia.</translation>
    </message>
    <message>
        <source>The Last Step</source>
        <translation>O último passo</translation>
    </message>
    <message>
        <source>One bean is all that is left between you and the top.</source>
        <translation>Só um feijão separa você do cume.</translation>
    </message>
    <message>
        <source>The plate nearest to a box need not be its own, and no box has to stay where it has done its work.</source>
        <translation>A placa mais próxima de uma caixa pode não ser a dela, e nenhuma caixa precisa ficar onde já fez o seu trabalho.</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Nevasca</translation>
    </message>
    <message>
        <source>Two beans at opposite ends of the mountain.</source>
        <translation>Dois feijões em pontas opostas da montanha.</translation>
    </message>
    <message>
        <source>Plan the last trip first. Where does the portal set you down, and will that place be open?</source>
        <translation>Planeje primeiro a última viagem. Onde o portal deixa você, e esse lugar estará aberto?</translation>
    </message>
    <message>
        <source>Saved for Last</source>
        <translation>Guardado para o fim</translation>
    </message>
    <message>
        <source>The bean that is quickest to reach is in no hurry to be eaten.</source>
        <translation>O feijão mais rápido de alcançar não tem pressa de ser comido.</translation>
    </message>
    <message>
        <source>A Long Reach</source>
        <translation>Longo alcance</translation>
    </message>
    <message>
        <source>A longer snake keeps a plate down for longer.</source>
        <translation>Uma cobra mais longa segura a placa por mais tempo.</translation>
    </message>
    <message>
        <source>Close Behind</source>
        <translation>Logo atrás</translation>
    </message>
    <message>
        <source>Your head can enter the cell that your tail is just leaving.</source>
        <translation>A cabeça pode entrar na casa que a cauda está deixando.</translation>
    </message>
    <message>
        <source>Empty Stomach</source>
        <translation>Em jejum</translation>
    </message>
    <message>
        <source>Some errands are best run before eating.</source>
        <translation>Algumas tarefas é melhor fazer antes de comer.</translation>
    </message>
    <message>
        <source>Foot in the Door</source>
        <translation>Um pé na porta</translation>
    </message>
    <message>
        <source>A gate cannot shut while your tail still lies in it.</source>
        <translation>Uma grade não fecha enquanto a cauda ainda estiver nela.</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>Um passo atrás</translation>
    </message>
    <message>
        <source>The box must go farther from the plate before it can get there.</source>
        <translation>A caixa precisa se afastar da placa antes de chegar lá.</translation>
    </message>
    <message>
        <source>In Two Places</source>
        <translation>Em dois lugares</translation>
    </message>
    <message>
        <source>Your tail can hold a plate from the other side of a portal.</source>
        <translation>A cauda pode segurar uma placa do outro lado de um portal.</translation>
    </message>
    <message>
        <source>Second Shift</source>
        <translation>Segundo turno</translation>
    </message>
    <message>
        <source>A box on a plate may still have work to do elsewhere.</source>
        <translation>Uma caixa sobre uma placa ainda pode ter trabalho em outro lugar.</translation>
    </message>
    <message>
        <source>Full Stretch</source>
        <translation>Bem esticada</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Entrega especial</translation>
    </message>
    <message>
        <source>Portals are not only for snakes.</source>
        <translation>Portais não são só para cobras.</translation>
    </message>
    <message>
        <source>Doorstop</source>
        <translation>Calço de porta</translation>
    </message>
    <message>
        <source>A box need not be on a plate to keep a gate open.</source>
        <translation>Uma caixa não precisa estar em uma placa para manter uma grade aberta.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>The burrow is close to the bean, but the way there is long.</source>
        <translation>A toca fica perto do feijão, mas o caminho é longo.</translation>
    </message>
    <message>
        <source>Your way home will undo some of your work. What can you do after the bean that you could not do before?</source>
        <translation>A volta para casa vai desfazer parte do seu trabalho. O que você consegue fazer depois do feijão que antes não conseguia?</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Fenda no gelo</translation>
    </message>
    <message>
        <source>A key and a bean lie deep down in the ice.</source>
        <translation>Uma chave e um feijão estão lá no fundo do gelo.</translation>
    </message>
    <message>
        <source>Must you bring everything up at once? An open door changes the ways round the box.</source>
        <translation>É preciso trazer tudo de uma vez? Uma porta aberta muda os caminhos em volta da caixa.</translation>
    </message>
    <message>
        <source>Knife Edge</source>
        <translation>Crista afiada</translation>
    </message>
    <message>
        <source>A narrow ridge runs off one edge and in at the other.</source>
        <translation>Uma crista estreita sai por uma borda e entra pela outra.</translation>
    </message>
    <message>
        <source>The box is in the right place, but you are not. If your tail is in its way, where could you step aside?</source>
        <translation>A caixa está no lugar certo, mas você não. Se a sua cauda a atrapalha, por onde você pode sair do caminho?</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>Queda de pedras</translation>
    </message>
    <message>
        <source>Two boxes have come down right across the path.</source>
        <translation>Duas caixas caíram bem no meio da trilha.</translation>
    </message>
    <message>
        <source>You need room to turn more than you need a weight. Where would a box never be in your way again?</source>
        <translation>Você precisa mais de espaço para virar do que de um peso. Onde uma caixa nunca mais atrapalharia?</translation>
    </message>
    <message>
        <source>Thin Air</source>
        <translation>Ar rarefeito</translation>
    </message>
    <message>
        <source>One bean in the valley, and one on the peak.</source>
        <translation>Um feijão no vale e outro no pico.</translation>
    </message>
    <message>
        <source>Some work is best done on an empty stomach. Where can the box stay for good?</source>
        <translation>Há tarefas que se fazem melhor de barriga vazia. Onde a caixa pode ficar de vez?</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Cratera</translation>
    </message>
    <message>
        <source>A broken rim round an open middle, where the last stand is made.</source>
        <translation>Uma borda quebrada em volta de um centro aberto, onde tudo se decide.</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Pista de gelo</translation>
    </message>
    <message>
        <source>Skate off one side and come back on the other, until the ice closes in.</source>
        <translation>Saia patinando por um lado e volte pelo outro, até o gelo se fechar.</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>Tocas de toupeira</translation>
    </message>
    <message>
        <source>Dive into a hole, and pop up in the far corner among the others’ beans.</source>
        <translation>Mergulhe num buraco e surja no canto oposto, entre os feijões dos outros.</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Piquenique</translation>
    </message>
    <message>
        <source>Four baskets on a small lawn, where no bean is far from anyone.</source>
        <translation>Quatro cestas num pequeno gramado, onde nenhum feijão fica longe de ninguém.</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Seat %1 (%2), round %3, step %4: %5</source>
        <translation>Lugar %1 (%2), rodada %3, passo %4: %5</translation>
    </message>
    <message>
        <source>Round %1: %2 s, places %3, beans %4</source>
        <translation>Rodada %1: %2 s, posições %3, feijões %4</translation>
    </message>
    <message numerus="yes">
        <source>Snake %1 (%2) won %3 of %Ln round(s).</source>
        <translation>
            <numerusform>A cobra %1 (%2) venceu %3 de %Ln rodada.</numerusform>
            <numerusform>A cobra %1 (%2) venceu %3 de %Ln rodadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Snake %1</source>
        <translation>Cobra %1</translation>
    </message>
    <message>
        <source>Computer, easy</source>
        <translation>Computador, fácil</translation>
    </message>
    <message>
        <source>Computer, normal</source>
        <translation>Computador, normal</translation>
    </message>
    <message>
        <source>Computer, hard</source>
        <translation>Computador, difícil</translation>
    </message>
    <message>
        <source>Find your snake, then press %1</source>
        <translation>Ache sua cobra e aperte %1</translation>
    </message>
    <message>
        <source>Eat the most beans, or be the last one alive.</source>
        <translation>Coma mais feijões ou seja a última cobra viva.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Você está fora</translation>
    </message>
    <message>
        <source>The computers finish the round in fast-forward.</source>
        <translation>Os computadores terminam a rodada em ritmo acelerado.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nova disputa</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Sair da disputa</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 vence a disputa!</translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation>A disputa empatou</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Próxima rodada</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vence a rodada</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>A rodada empatou</translation>
    </message>
    <message>
        <source>The last snakes crashed at the same moment.</source>
        <translation>As últimas cobras bateram ao mesmo tempo.</translation>
    </message>
    <message>
        <source>It was the last one alive.</source>
        <translation>Foi a última cobra viva.</translation>
    </message>
    <message>
        <source>Time is up, so the beans eaten decide.</source>
        <translation>O tempo acabou, então valem os feijões comidos.</translation>
    </message>
    <message>
        <source>The beans are gone, so the beans eaten decide.</source>
        <translation>Os feijões acabaram, então vale quem comeu mais.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Computer, master</source>
        <translation>Computador, mestre</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Controle %L1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Round %1 · first to %2 wins</source>
        <translation>Rodada %1 · vence quem fizer %2</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>Rodada %L1 de %L2</translation>
    </message>
    <message>
        <source>Magnet: draws beans in</source>
        <translation>Ímã: atrai feijões</translation>
    </message>
    <message>
        <source>Shield: no crash can hurt</source>
        <translation>Escudo: protege de batidas</translation>
    </message>
    <message>
        <source>Fangs: bite through a rival</source>
        <translation>Presas: cortam um rival</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Ao pódio</translation>
    </message>
    <message>
        <source>Time is up, so length decides.</source>
        <translation>O tempo acabou, então vale o comprimento.</translation>
    </message>
    <message>
        <source>It got to that many beans first.</source>
        <translation>Chegou primeiro a essa quantidade de feijões.</translation>
    </message>
    <message>
        <source>%1 was squeezed out</source>
        <translation>%1 ficou sem espaço</translation>
    </message>
    <message>
        <source>%1 got in a knot</source>
        <translation>%1 deu um nó</translation>
    </message>
    <message>
        <source>%1 hit the wall</source>
        <translation>%1 bateu na parede</translation>
    </message>
    <message>
        <source>%1 got %2!</source>
        <translation>%1 pegou %2!</translation>
    </message>
    <message>
        <source>%1 and %2 got each other!</source>
        <translation>%1 e %2 trombaram!</translation>
    </message>
    <message>
        <source>%1 bit %2!</source>
        <translation>%1 mordeu %2!</translation>
    </message>
    <message>
        <source>Everything closes: the longest holds out!</source>
        <translation>Tudo se fecha: a mais longa resiste!</translation>
    </message>
    <message>
        <source>The walls are closing in!</source>
        <translation>As paredes estão se fechando!</translation>
    </message>
</context>
<context>
    <name>MenuBuilder</name>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>“%1” já existe.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Substituir</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Survival</source>
        <translation>Sobrevivência</translation>
    </message>
    <message>
        <source>One crash and you are out</source>
        <translation>Bateu, saiu</translation>
    </message>
    <message>
        <source>Be the last one alive.</source>
        <translation>Seja a última cobra viva.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Banquete</translation>
    </message>
    <message>
        <source>Most beans in a minute</source>
        <translation>Um minuto para comer</translation>
    </message>
    <message>
        <source>Eat the most beans. If you crash you come back, and cutting someone off earns three.</source>
        <translation>Coma mais feijões. Se bater, você volta, e fechar alguém rende três.</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>Cerco</translation>
    </message>
    <message>
        <source>The walls close in</source>
        <translation>As paredes se fecham</translation>
    </message>
    <message>
        <source>Be the last one alive. Being stuck costs length, and head-on the longer snake wins.</source>
        <translation>Seja a última viva. Ficar presa encurta, e de frente vence a mais longa.</translation>
    </message>
</context>
<context>
    <name>Nudge</name>
    <message>
        <source>A box has to move. Where would it do most good?</source>
        <translation>Uma caixa precisa se mover. Onde ela seria mais útil?</translation>
    </message>
    <message>
        <source>No win does without a gate. How far can you get while your body lies on the plate?</source>
        <translation>É preciso passar uma grade. Até onde você chega com o corpo sobre a placa?</translation>
    </message>
    <message>
        <source>One bean has to wait, though it is near.</source>
        <translation>Um feijão precisa esperar, embora esteja perto.</translation>
    </message>
    <message>
        <source>No win does without a portal. Which way will you come out?</source>
        <translation>É preciso usar um portal. Para que lado você vai sair?</translation>
    </message>
    <message>
        <source>No win does without a door. How do you reach its key, and get away again?</source>
        <translation>É preciso passar uma porta. Como chegar à chave e sair de novo?</translation>
    </message>
    <message>
        <source>You will have to ride the arrows. Look where they let you off.</source>
        <translation>Você terá de seguir as setas. Veja onde elas deixam você.</translation>
    </message>
    <message>
        <source>The order matters: not everything can come first.</source>
        <translation>A ordem importa: nem tudo pode vir primeiro.</translation>
    </message>
    <message>
        <source>Think backwards: which place would be hardest to leave again?</source>
        <translation>Pense ao contrário: de que lugar seria mais difícil sair?</translation>
    </message>
</context>
<context>
    <name>Overwriting</name>
    <message>
        <source>This is a file being read, which is never overwritten without --force.</source>
        <translation>Este arquivo está sendo lido e nunca é sobrescrito sem --force.</translation>
    </message>
    <message>
        <source>This holds a level or a pack. Choose another name, or replace it with --force.</source>
        <translation>Ele contém uma fase ou um pacote. Escolha outro nome ou substitua-o com --force.</translation>
    </message>
    <message>
        <source>Its comments would be dropped. Choose another name, or replace it with --force.</source>
        <translation>Os comentários seriam perdidos. Escolha outro nome ou substitua-o com --force.</translation>
    </message>
</context>
<context>
    <name>PieceText</name>
    <message>
        <source>Ring key</source>
        <translation>Chave de anel</translation>
    </message>
    <message>
        <source>Heart key</source>
        <translation>Chave de coração</translation>
    </message>
    <message>
        <source>Triangle key</source>
        <translation>Chave de triângulo</translation>
    </message>
    <message>
        <source>A key opens every door with its sign, for good.</source>
        <translation>Uma chave abre para sempre todas as portas com seu símbolo.</translation>
    </message>
    <message>
        <source>Ring door</source>
        <translation>Porta de anel</translation>
    </message>
    <message>
        <source>Heart door</source>
        <translation>Porta de coração</translation>
    </message>
    <message>
        <source>Triangle door</source>
        <translation>Porta de triângulo</translation>
    </message>
    <message>
        <source>A door is a wall until the snake has taken a key with its sign.</source>
        <translation>Uma porta é um muro até a cobra pegar uma chave com o símbolo dela.</translation>
    </message>
    <message>
        <source>The door was locked.</source>
        <translation>A porta estava trancada.</translation>
    </message>
    <message>
        <source>It could be won without the marked doors, but the snake cannot fetch their keys and get through.</source>
        <translation>Daria para vencer sem as portas marcadas, mas a cobra não consegue pegar as chaves e passar.</translation>
    </message>
    <message>
        <source>Cross plate</source>
        <translation>Placa de cruz</translation>
    </message>
    <message>
        <source>Moon plate</source>
        <translation>Placa de lua</translation>
    </message>
    <message>
        <source>Diamond plate</source>
        <translation>Placa de losango</translation>
    </message>
    <message>
        <source>A plate holds the gates with its sign open while the snake or a box lies on it.</source>
        <translation>Uma placa mantém abertas as grades com seu símbolo enquanto a cobra ou uma caixa estiver sobre ela.</translation>
    </message>
    <message>
        <source>Cross gate</source>
        <translation>Grade de cruz</translation>
    </message>
    <message>
        <source>Moon gate</source>
        <translation>Grade de lua</translation>
    </message>
    <message>
        <source>Diamond gate</source>
        <translation>Grade de losango</translation>
    </message>
    <message>
        <source>A gate is a wall unless a plate with its sign is pressed. It never shuts on anything.</source>
        <translation>Uma grade é um muro, a menos que uma placa com seu símbolo esteja pressionada. Ela nunca fecha em cima de nada.</translation>
    </message>
    <message>
        <source>The gate was shut.</source>
        <translation>A grade estava fechada.</translation>
    </message>
    <message>
        <source>It could be won without the marked gates, but nothing holds them open in time. Try a nearer plate, a longer snake or a box.</source>
        <translation>Daria para vencer sem as grades marcadas, mas nada as mantém abertas a tempo. Tente uma placa mais próxima, uma cobra mais longa ou uma caixa.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caixa</translation>
    </message>
    <message>
        <source>The head pushes a box, one at a time, if there is room behind it.</source>
        <translation>A cabeça empurra uma caixa por vez, se houver espaço atrás dela.</translation>
    </message>
    <message>
        <source>The box could not move.</source>
        <translation>A caixa não saiu do lugar.</translation>
    </message>
    <message>
        <source>It could be won without the marked boxes, but they cannot be pushed out of the way.</source>
        <translation>Daria para vencer sem as caixas marcadas, mas não dá para tirá-las do caminho.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Toca</translation>
    </message>
    <message>
        <source>The burrow opens when every bean is eaten. Go in to win.</source>
        <translation>A toca abre quando todos os feijões são comidos. Entre para vencer.</translation>
    </message>
    <message>
        <source>Every bean can be eaten, but after that the snake cannot get to a burrow.</source>
        <translation>Dá para comer todos os feijões, mas depois a cobra não consegue chegar a uma toca.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Seta</translation>
    </message>
    <message>
        <source>The arrow pointed the other way.</source>
        <translation>A seta apontava para o outro lado.</translation>
    </message>
    <message>
        <source>It could be won without the marked arrows, which send the snake the wrong way.</source>
        <translation>Daria para vencer sem as setas marcadas, que mandam a cobra para o lado errado.</translation>
    </message>
    <message>
        <source>An arrow moves the snake on by itself, and cannot be entered from the front.</source>
        <translation>Uma seta move a cobra sozinha, e não se pode entrar nela de frente.</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln ponto</numerusform>
            <numerusform>%Ln pontos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Par: %L1</source>
        <translation>Par: %L1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>The snake has no start.</source>
        <translation>A cobra não tem largada.</translation>
    </message>
    <message>
        <source>There are %1 starts, and at most %2 are allowed.</source>
        <translation>Há %1 largadas, e o máximo é %2.</translation>
    </message>
    <message>
        <source>The snake has no room: a classic game needs more open cells than the starting length, and there are %1.</source>
        <translation>A cobra não tem espaço: o jogo clássico precisa de mais casas abertas que o comprimento inicial, e há %1.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 has no twin.</source>
        <translation>O portal %1 em %2 não tem gêmeo.</translation>
    </message>
    <message>
        <source>Portal %1 is on the map %2 times instead of twice.</source>
        <translation>O portal %1 aparece %2 vezes no mapa, em vez de duas.</translation>
    </message>
    <message>
        <source>The goal is to eat all the beans, but there are none.</source>
        <translation>O objetivo é comer todos os feijões, mas não há nenhum.</translation>
    </message>
    <message>
        <source>The bean at %1 cannot be reached.</source>
        <translation>Não dá para chegar ao feijão em %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) cannot be reached, the first at %1.</source>
        <translation>
            <numerusform>Não dá para chegar a %Ln feijão, em %1.</numerusform>
            <numerusform>Não dá para chegar a %Ln feijões, o primeiro em %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pieces, such as the one at %1, need the goal “Eat all beans to win”.</source>
        <translation>Peças, como a que está em %1, exigem o objetivo “Comer todos os feijões”.</translation>
    </message>
    <message>
        <source>The burrow at %1 cannot be reached.</source>
        <translation>Não dá para chegar à toca em %1.</translation>
    </message>
    <message>
        <source>The arrows at %1 form a ring, which the snake can never leave.</source>
        <translation>As setas em %1 formam um círculo do qual a cobra nunca sai.</translation>
    </message>
    <message>
        <source>“%1” at %2 has no “%3” to go with it.</source>
        <extracomment>Such as: “Ring key” at [3, 4] has no “Ring door” to go with it.</extracomment>
        <translation>“%1” em %2 não tem “%3” correspondente.</translation>
    </message>
    <message>
        <source>Going straight on from the start at %1 crashes within three moves.</source>
        <translation>Seguindo reto da largada em %1, a cobra bate em até três passos.</translation>
    </message>
    <message>
        <source>Portal %1 at %2 can be entered from a side that leads into a crash.</source>
        <translation>Dá para entrar no portal %1 em %2 por um lado que leva a uma batida.</translation>
    </message>
    <message>
        <source>The bean at %1 has no way out for the snake.</source>
        <translation>O feijão em %1 deixa a cobra sem saída.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s) have no way out for the snake, the first at %1.</source>
        <translation>
            <numerusform>%Ln feijão deixa a cobra sem saída, em %1.</numerusform>
            <numerusform>%Ln feijões deixam a cobra sem saída, o primeiro em %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor at %1 is sealed off.</source>
        <translation>O chão em %1 está isolado.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor cell(s) are sealed off, the first at %1.</source>
        <translation>
            <numerusform>%Ln casa de chão está isolada, em %1.</numerusform>
            <numerusform>%Ln casas de chão estão isoladas, a primeira em %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stored solution does not win on its last move, so it is ignored.</source>
        <translation>A solução salva não vence no último passo, então é ignorada.</translation>
    </message>
    <message>
        <source>The key “%1” is not known to this version. It is kept, but has no effect.</source>
        <translation>Esta versão não conhece a chave “%1”. Ela é mantida, mas não tem efeito.</translation>
    </message>
    <message>
        <source>Two starts face each other closely, so their snakes would meet at once.</source>
        <translation>Duas largadas estão frente a frente e muito perto, então as cobras logo bateriam.</translation>
    </message>
    <message>
        <source>At this speed, every way to %1 has two turns within %2 ms.</source>
        <translation>Nesta velocidade, todo caminho até %1 tem duas curvas em %2 ms.</translation>
    </message>
    <message>
        <source>The start at %1 is walled off from the first, so their snakes can never meet.</source>
        <translation>A largada em %1 está isolada da primeira, então suas cobras nunca se encontram.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“beansnake --help” explains the commands.</source>
        <translation>“beansnake --help” explica os comandos.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. “beansnake --help” lists the commands that need none.</source>
        <translation>Não há tela onde abrir uma janela. “beansnake --help” lista os comandos que não precisam de uma.</translation>
    </message>
    <message>
        <source>The game or unsaved work could not be kept.</source>
        <translation>Não foi possível guardar a partida ou o trabalho não salvo.</translation>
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
        <translation>Não foi possível iniciar o programa: %1</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>O programa terminou.</translation>
    </message>
    <message>
        <source>The program did not answer within two seconds.</source>
        <translation>O programa não respondeu em dois segundos.</translation>
    </message>
    <message>
        <source>The program answered “%1” instead of U, D, L or R.</source>
        <translation>O programa respondeu “%1” em vez de U, D, L ou R.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Is there another way?</source>
        <translation>Há outro jeito?</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translation>Dificultar</translation>
    </message>
    <message>
        <source>How hard is it?</source>
        <translation>Qual a dificuldade?</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>Por que não?</translation>
    </message>
    <message>
        <source>Give it a round</source>
        <translation>Criar um circuito</translation>
    </message>
    <message numerus="yes">
        <source>The replay&apos;s %Ln move(s) are drawn in red.</source>
        <translation>
            <numerusform>O replay tem %Ln passo, traçado em vermelho.</numerusform>
            <numerusform>Os %Ln passos do replay estão em vermelho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 made the %Ln move(s) drawn in red.</source>
        <translation>
            <numerusform>%1 deu %Ln passo, traçado em vermelho.</numerusform>
            <numerusform>%1 deu os %Ln passos traçados em vermelho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s)</source>
        <translation>
            <numerusform>%1: %Ln passo</numerusform>
            <numerusform>%1: %Ln passos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2 to %L3 moves</source>
        <translation>%1: de %L2 a %L3 passos</translation>
    </message>
    <message>
        <source>No wall changes were found that give it a round.</source>
        <translation>Não foram encontradas mudanças de muros que criem um circuito.</translation>
    </message>
    <message>
        <source>The fewest changes found that give it a round:</source>
        <translation>O mínimo de mudanças encontrado para criar um circuito:</translation>
    </message>
    <message numerus="yes">
        <source>Add or remove %Ln wall(s)</source>
        <translation>
            <numerusform>Pôr ou tirar %Ln muro</numerusform>
            <numerusform>Pôr ou tirar %Ln muros</numerusform>
        </translation>
    </message>
    <message>
        <source>The story of this win</source>
        <translation>A história desta vitória</translation>
    </message>
    <message>
        <source>Is it needed?</source>
        <translation>É necessária?</translation>
    </message>
    <message>
        <source>What must come first?</source>
        <translation>O que vem primeiro?</translation>
    </message>
    <message>
        <source>Where is it lost?</source>
        <translation>Onde se perde?</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Mostrar por quê</translation>
    </message>
    <message>
        <source>The marked cells show it.</source>
        <translation>As casas marcadas mostram isso.</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>É justo?</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Start %L1: %2</source>
        <translation>Largada %L1: %2</translation>
    </message>
    <message>
        <source>No: the marked starts win too often or too seldom.</source>
        <translation>Não: as largadas marcadas vencem demais ou de menos.</translation>
    </message>
    <message>
        <source>Too few rounds were played to tell.</source>
        <translation>Foram poucas rodadas para saber.</translation>
    </message>
    <message>
        <source>Yes, as far as these rounds can tell.</source>
        <translation>Sim, pelo que estas rodadas mostram.</translation>
    </message>
    <message numerus="yes">
        <source>Each start’s share of the wins in %Ln round(s) among computers:</source>
        <translation>
            <numerusform>Vitórias de cada largada em %Ln rodada entre computadores:</numerusform>
            <numerusform>Vitórias de cada largada em %Ln rodadas entre computadores:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RaceText</name>
    <message>
        <source>Your best</source>
        <translation>Seu recorde</translation>
    </message>
    <message>
        <source>The ghost</source>
        <translation>O fantasma</translation>
    </message>
    <message>
        <source>The ghost is your best run: %1.</source>
        <translation>O fantasma é sua melhor partida: %1.</translation>
    </message>
    <message>
        <source>%1 scored %2. Beat that!</source>
        <translation>%1 fez %2. Supere essa!</translation>
    </message>
    <message>
        <source>%1 won in %2. Can you do better?</source>
        <translation>%1 venceu em %2. Você faz melhor?</translation>
    </message>
    <message>
        <source>%1 got as far as %2. Can you do better?</source>
        <translation>%1 chegou a %2. Você faz melhor?</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>Deu empate!</translation>
    </message>
    <message>
        <source>You beat your best!</source>
        <translation>Você bateu seu recorde!</translation>
    </message>
    <message>
        <source>Your best run stands</source>
        <translation>Seu recorde resiste</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Você venceu o fantasma!</translation>
    </message>
    <message>
        <source>You beat %1!</source>
        <translation>Você venceu %1!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 vence</translation>
    </message>
    <message>
        <source>Only one of you got to the burrow.</source>
        <translation>Só uma das cobras chegou à toca.</translation>
    </message>
    <message>
        <source>You are %1 ahead.</source>
        <translation>Você ficou %1 à frente.</translation>
    </message>
    <message>
        <source>You are %1 behind.</source>
        <translation>Você ficou %1 atrás.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln ponto</numerusform>
            <numerusform>%Ln pontos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln passo</numerusform>
            <numerusform>%Ln passos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln feijão</numerusform>
            <numerusform>%Ln feijões</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <comment>seconds</comment>
        <translation>%L1 s</translation>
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
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Daily runs</source>
        <translation>Corridas diárias</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln passo</numerusform>
            <numerusform>%Ln passos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>“%1” is complete!</source>
        <translation>Você completou “%1”!</translation>
    </message>
    <message>
        <source>The autopilot wins</source>
        <translation>O piloto auto venceu</translation>
    </message>
    <message>
        <source>The autopilot crashed</source>
        <translation>O piloto auto bateu</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Sem saída!</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>Bateu!</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <translation>
            <numerusform>passo</numerusform>
            <numerusform>passos</numerusform>
        </translation>
    </message>
    <message>
        <source>on par</source>
        <translation>no par</translation>
    </message>
    <message>
        <source>%L1 under par</source>
        <translation>%L1 abaixo do par</translation>
    </message>
    <message>
        <source>%L1 over par</source>
        <translation>%L1 acima do par</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>Não há como seguir daqui.</translation>
    </message>
    <message>
        <source>You ran into the edge of the board.</source>
        <translation>Você bateu na borda do tabuleiro.</translation>
    </message>
    <message>
        <source>You ran into a wall.</source>
        <translation>Você bateu em um muro.</translation>
    </message>
    <message>
        <source>You ran into yourself.</source>
        <translation>Você bateu no próprio corpo.</translation>
    </message>
    <message>
        <source>Safe in the burrow.</source>
        <translation>A salvo na toca.</translation>
    </message>
    <message>
        <source>Every bean is eaten.</source>
        <translation>Não sobrou um feijão.</translation>
    </message>
    <message>
        <source>The target is reached.</source>
        <translation>Meta alcançada.</translation>
    </message>
    <message>
        <source>The whole board is filled.</source>
        <translation>O tabuleiro está todo cheio.</translation>
    </message>
    <message>
        <source>All its levels are won. This one: %1</source>
        <translation>Todas as fases vencidas. Nesta: %1</translation>
    </message>
    <message>
        <source>With help: one star, and no high score.</source>
        <translation>Com ajuda: uma estrela, sem recorde.</translation>
    </message>
    <message>
        <source>With help: no high score.</source>
        <translation>Com ajuda: sem recorde.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>Vença em %Ln passo para ganhar mais uma estrela.</numerusform>
            <numerusform>Vença em %Ln passos para ganhar mais uma estrela.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last level of “%1”. Well played!</source>
        <translation>Essa foi a última fase de “%1”. Mandou bem!</translation>
    </message>
    <message>
        <source>Number %1 in the high scores at this speed.</source>
        <translation>%1º lugar nos recordes desta velocidade.</translation>
    </message>
    <message>
        <source>Your best score at this speed!</source>
        <translation>Seu recorde nesta velocidade!</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Mais enigmas</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Voltar ao editor</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translation>Bater seu recorde</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>With help: one star, and no day for your streak.</source>
        <translation>Com ajuda: uma estrela, e não conta na sequência.</translation>
    </message>
    <message>
        <source>You saw the answer, so this is no day for your streak.</source>
        <translation>Você viu a solução, então o dia não conta na sequência.</translation>
    </message>
    <message>
        <source>Beansnake, %1</source>
        <translation>Beansnake, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln passo</numerusform>
            <numerusform>%Ln passos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Sequência: %Ln dia</numerusform>
            <numerusform>Sequência: %Ln dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Your fewest moves yet!</source>
        <translation>Seu menor número de passos!</translation>
    </message>
    <message>
        <source>Where was it lost?</source>
        <translation>Onde se perdeu?</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>A new look for your snake is in the settings: %1.</source>
        <translation>Há um novo visual para sua cobra nas configurações: %1.</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Chegou!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln feijão</numerusform>
            <numerusform>%Ln feijões</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>point(s)</source>
        <translation>
            <numerusform>ponto</numerusform>
            <numerusform>pontos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %Ln bean(s)</source>
        <translation>
            <numerusform>de %Ln feijão</numerusform>
            <numerusform>de %Ln feijões</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly your best time.</source>
        <translation>Exatamente o seu melhor tempo.</translation>
    </message>
    <message>
        <source>%1 quicker than your best.</source>
        <translation>%1 a menos que o seu recorde.</translation>
    </message>
    <message>
        <source>%1 behind your best.</source>
        <translation>%1 a mais que o seu recorde.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message numerus="yes">
        <source>Yes, by a round of %Ln cell(s)</source>
        <translation>
            <numerusform>Sim, com um circuito de %Ln casa</numerusform>
            <numerusform>Sim, com um circuito de %Ln casas</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, though it has no round</source>
        <translation>Sim, mesmo sem circuito</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Incerto</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Not sure: it has no round</source>
        <translation>Incerto: não há circuito</translation>
    </message>
    <message>
        <source>An empty board with two odd sides can be filled at growth 1, by a round that leaves out one corner.</source>
        <translation>Um tabuleiro vazio com dois lados ímpares pode ser enchido com crescimento 1, por um circuito que deixa um canto de fora.</translation>
    </message>
    <message>
        <source>A snake that keeps to it never meets itself.</source>
        <translation>Uma cobra que o segue nunca bate em si mesma.</translation>
    </message>
    <message>
        <source>The marked pocket has one way in, so a bean there can be a death trap.</source>
        <translation>O recanto marcado só tem uma entrada, então um feijão ali pode ser uma armadilha fatal.</translation>
    </message>
    <message>
        <source>A round steps on the two colours of a chessboard in turn, and there are more cells of the marked colour.</source>
        <translation>Um circuito alterna as duas cores de um tabuleiro de xadrez, e há mais casas da cor marcada.</translation>
    </message>
    <message>
        <source>The cell between the marked ones has too many neighbours that can only be passed through it.</source>
        <translation>A casa entre as marcadas tem vizinhas demais que só podem ser percorridas passando por ela.</translation>
    </message>
    <message>
        <source>The marked cells force a loop that closes before it has been everywhere.</source>
        <translation>As casas marcadas forçam uma volta que se fecha antes de passar por tudo.</translation>
    </message>
    <message>
        <source>The marked cells have too few neighbours between them for each to be entered and left.</source>
        <translation>As casas marcadas, juntas, têm poucas vizinhas para que se entre e saia de cada uma.</translation>
    </message>
    <message>
        <source>Every way round was tried, and most fail at the marked cells.</source>
        <translation>Todos os circuitos foram testados, e a maioria falha nas casas marcadas.</translation>
    </message>
    <message>
        <source>The search found no round, and no proof that there is none.</source>
        <translation>A busca não achou um circuito, nem prova de que não exista.</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Eat all beans to win</source>
        <translation>Comer todos os feijões</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólidas</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>Abertas</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardim</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Cerca viva</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Praia</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neve</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Caverna</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pedra</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Passo a passo</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>With every bean</source>
        <translation>A cada feijão</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln bean(s)</source>
        <translation>
            <numerusform>A cada %Ln feijão</numerusform>
            <numerusform>A cada %Ln feijões</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 moves a second)</source>
        <translation>%1 (%2 passos por segundo)</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Cume</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>Crashed into the edge.</source>
        <translation>Bateu na borda.</translation>
    </message>
    <message>
        <source>Crashed into a wall.</source>
        <translation>Bateu em um muro.</translation>
    </message>
    <message>
        <source>Crashed into itself.</source>
        <translation>Bateu em si mesma.</translation>
    </message>
    <message>
        <source>Crashed. %1</source>
        <translation>Bateu. %1</translation>
    </message>
    <message>
        <source>Won.</source>
        <translation>Venceu.</translation>
    </message>
    <message>
        <source>Still playing.</source>
        <translation>Ainda em jogo.</translation>
    </message>
    <message>
        <source>%1: A replay has its own moves, so --moves cannot be used.</source>
        <translation>%1: Um replay tem seus próprios passos, então não é possível usar --moves.</translation>
    </message>
    <message>
        <source>Moves: %1, beans: %2, score: %3, game time: %4 ms, speed: %5</source>
        <translation>Passos: %1, feijões: %2, pontos: %3, tempo de jogo: %4 ms, velocidade: %5</translation>
    </message>
    <message>
        <source>Length: %1, head at [%2, %3]</source>
        <translation>Comprimento: %1, cabeça em [%2, %3]</translation>
    </message>
</context>
<context>
    <name>ScreenWaker</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Jogando com um controle</translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Can it be won? %1</source>
        <translation>Dá para vencer? %1</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>Dá para encher? %1</translation>
    </message>
    <message>
        <source>Move %1 of --after ends the game, so there is nothing left to solve.</source>
        <translation>O passo %1 de --after encerra o jogo, então não resta nada a resolver.</translation>
    </message>
    <message>
        <source>It was lost by move %1.</source>
        <translation>Estava perdido no passo %1.</translation>
    </message>
    <message>
        <source>Every win uses: %1</source>
        <translation>Toda vitória usa: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <translation>Desnecessário: %1</translation>
    </message>
    <message>
        <source>Forced orders: %1</source>
        <translation>Ordens obrigatórias: %1</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Noodle</source>
        <extracomment>A name for a snake.</extracomment>
        <translation>Miojo</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>Zigue</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Rosquinha</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>Manga</translation>
    </message>
    <message>
        <source>Pepper</source>
        <translation>Pimenta</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>Paçoca</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Foguete</translation>
    </message>
    <message>
        <source>Pickle</source>
        <translation>Picles</translation>
    </message>
    <message>
        <source>Shoelace</source>
        <translation>Cadarço</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>Coxinha</translation>
    </message>
</context>
<context>
    <name>SettingsTabs</name>
    <message>
        <source>Speed</source>
        <translation>Veloc.</translation>
    </message>
    <message>
        <source>Each level’s own</source>
        <translation>A de cada fase</translation>
    </message>
    <message>
        <source>On every level</source>
        <translation>Em todas as fases</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Mudo</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>Como o sistema (%1)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Conforme a fase</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>Beans to scatter</source>
        <translation>Feijões a espalhar</translation>
    </message>
    <message>
        <source>To eat them all, on a map that has none</source>
        <translation>Para comer todos, se o mapa não tiver</translation>
    </message>
    <message>
        <source>Fewer beans</source>
        <translation>Menos feijões</translation>
    </message>
    <message>
        <source>More beans</source>
        <translation>Mais feijões</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Modo suave</translation>
    </message>
    <message>
        <source>Wait at obstacles, but set no high scores</source>
        <translation>Espera nos obstáculos, mas não vale recorde</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordas</translation>
    </message>
    <message>
        <source>Rules apply from the next game, or at once if this one has not begun.</source>
        <translation>As regras valem a partir da próxima partida, ou já, se esta ainda não começou.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln star(s)</source>
        <translation>
            <numerusform>%1: %2 de %Ln estrela</numerusform>
            <numerusform>%1: %2 de %Ln estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>This theme has a snake of its own.</source>
        <translation>Este tema tem a sua própria cobra.</translation>
    </message>
    <message>
        <source>Stars earn more looks.</source>
        <translation>Estrelas liberam mais visuais.</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no gliding and no effects</source>
        <translation>&amp;Reduzir movimento: sem deslizar e sem efeitos</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>This pack cannot be sent.</source>
        <translation>Não é possível enviar este pacote.</translation>
    </message>
    <message>
        <source>A pack holds 1 to %1 levels.</source>
        <translation>Um pacote tem de 1 a %1 fases.</translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>“%1” ficou de fora. %2</translation>
    </message>
    <message>
        <source>Checking that it can be won…</source>
        <translation>Verificando se dá para vencer…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”: %2</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>E mais %Ln.</numerusform>
            <numerusform>E mais %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of it can be played to a win.</source>
        <translation>Nem tudo pode ser jogado até a vitória.</translation>
    </message>
    <message>
        <source>&amp;Send Anyway</source>
        <translation>&amp;Enviar assim</translation>
    </message>
    <message>
        <source>It does not fit into a code.</source>
        <translation>Não cabe em um código.</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Salvar pacote</translation>
    </message>
    <message>
        <source>Packs (*.pack.json)</source>
        <translation>Pacotes (*.pack.json)</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exportar imagem</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imagens PNG (*.png)</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a share code first.</source>
        <translation>Não há texto para colar. Copie um código primeiro.</translation>
    </message>
    <message>
        <source>The text cannot be opened as a level.</source>
        <translation>Não é possível abrir o texto como fase.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>To divide it, select them all and move them to a new pack.</source>
        <translation>Para dividi-lo, selecione todas e mova-as para um novo pacote.</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level.</source>
        <translation>“%1”, uma fase de Beansnake.</translation>
    </message>
    <message>
        <source>“%1”, a Beansnake level from %2.</source>
        <translation>“%1”, uma fase de Beansnake de %2.</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels.</source>
        <translation>“%1”, um pacote de fases de Beansnake.</translation>
    </message>
    <message>
        <source>“%1”, a pack of Beansnake levels from %2.</source>
        <translation>“%1”, um pacote de fases de Beansnake de %2.</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1”.</source>
        <translation>Um desafio de Beansnake em “%1”.</translation>
    </message>
    <message>
        <source>A Beansnake challenge on “%1” from %2.</source>
        <translation>Um desafio de Beansnake em “%1”, de %2.</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1”.</source>
        <translation>Uma posição do enigma de Beansnake “%1”.</translation>
    </message>
    <message>
        <source>A position in the Beansnake puzzle “%1” from %2.</source>
        <translation>Uma posição do enigma de Beansnake “%1”, de %2.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Desenhando…</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it into any message.</source>
        <translation>Imagem copiada. Cole em qualquer mensagem.</translation>
    </message>
    <message>
        <source>Save as GIF</source>
        <translation>Salvar como GIF</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>Animações GIF (*.gif)</translation>
    </message>
    <message>
        <source>This cannot become a web page.</source>
        <translation>Isto não pode virar uma página web.</translation>
    </message>
    <message>
        <source>Copy this message, and press Ctrl+V in Beansnake.</source>
        <translation>Copie esta mensagem e aperte Ctrl+V no Beansnake.</translation>
    </message>
    <message numerus="yes">
        <source>The message is copied (%Ln character(s)). Paste it into any chat.</source>
        <translation>
            <numerusform>Mensagem copiada (%Ln caractere). Cole em qualquer conversa.</numerusform>
            <numerusform>Mensagem copiada (%Ln caracteres). Cole em qualquer conversa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as Web Page</source>
        <translation>Exportar como página web</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Making the file…</source>
        <translation>Criando o arquivo…</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>“%1” foi salvo.</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Não foi possível salvar “%1”.</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Moved up.</source>
        <translation>Passo para cima.</translation>
    </message>
    <message>
        <source>Moved right.</source>
        <translation>Passo para a direita.</translation>
    </message>
    <message>
        <source>Moved down.</source>
        <translation>Passo para baixo.</translation>
    </message>
    <message>
        <source>Moved left.</source>
        <translation>Passo para a esquerda.</translation>
    </message>
    <message>
        <source>Carried up.</source>
        <translation>A seta leva você para cima.</translation>
    </message>
    <message>
        <source>Carried right.</source>
        <translation>A seta leva você para a direita.</translation>
    </message>
    <message>
        <source>Carried down.</source>
        <translation>A seta leva você para baixo.</translation>
    </message>
    <message>
        <source>Carried left.</source>
        <translation>A seta leva você para a esquerda.</translation>
    </message>
    <message>
        <source>Now on: %1.</source>
        <translation>Agora sobre: %1.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>cima</translation>
    </message>
    <message>
        <source>right</source>
        <translation>direita</translation>
    </message>
    <message>
        <source>down</source>
        <translation>baixo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>esquerda</translation>
    </message>
    <message>
        <source>The next moves: %1.</source>
        <translation>Os próximos passos: %1.</translation>
    </message>
    <message>
        <source>Ate the last bean.</source>
        <translation>Comeu o último feijão.</translation>
    </message>
    <message>
        <source>Ate a bean, %L1 to go.</source>
        <translation>Comeu um feijão, por comer: %L1.</translation>
    </message>
    <message>
        <source>Ate a bean.</source>
        <translation>Comeu um feijão.</translation>
    </message>
    <message>
        <source>Ate the gold.</source>
        <translation>Comeu o ouro.</translation>
    </message>
    <message>
        <source>Picked up: %1.</source>
        <translation>Pegou: %1.</translation>
    </message>
    <message>
        <source>Pushed the box.</source>
        <translation>Empurrou a caixa.</translation>
    </message>
    <message>
        <source>Pushed the box to %1.</source>
        <translation>Empurrou a caixa para a %1.</translation>
    </message>
    <message>
        <source>Went through portal %L1.</source>
        <translation>Atravessou o portal %L1.</translation>
    </message>
    <message>
        <source>Pressed: %1.</source>
        <translation>Pressionada: %1.</translation>
    </message>
    <message>
        <source>Open only until it is clear: %1.</source>
        <translation>Aberta só enquanto estiver ocupada: %1.</translation>
    </message>
    <message>
        <source>Opened: %1.</source>
        <translation>Abriu: %1.</translation>
    </message>
    <message>
        <source>Closed: %1.</source>
        <translation>Fechou: %1.</translation>
    </message>
    <message>
        <source>Came out of its twin.</source>
        <translation>Saiu pelo gêmeo dele.</translation>
    </message>
    <message>
        <source>Head and tail changed places.</source>
        <translation>A cabeça e a cauda trocaram de lugar.</translation>
    </message>
    <message>
        <source>A bean fled.</source>
        <translation>Um feijão fugiu.</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Novo: %1</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>Eat bean %L1</source>
        <translation>Comer o feijão %L1</translation>
    </message>
    <message>
        <source>Take the key</source>
        <translation>Pegar a chave</translation>
    </message>
    <message>
        <source>Push the box onto the plate</source>
        <translation>Empurrar a caixa até a placa</translation>
    </message>
    <message>
        <source>Push the box into the gate</source>
        <translation>Empurrar a caixa até a grade</translation>
    </message>
    <message>
        <source>Push the box</source>
        <translation>Empurrar a caixa</translation>
    </message>
    <message>
        <source>Pass the door</source>
        <translation>Passar pela porta</translation>
    </message>
    <message>
        <source>Pass the gate</source>
        <translation>Passar pela grade</translation>
    </message>
    <message>
        <source>Hold the gate open with the body, and pass it</source>
        <translation>Manter a grade aberta com o corpo e passar</translation>
    </message>
    <message>
        <source>Go through the portal</source>
        <translation>Atravessar o portal</translation>
    </message>
    <message>
        <source>Ride the arrows</source>
        <translation>Seguir as setas</translation>
    </message>
    <message>
        <source>Go down the burrow</source>
        <translation>Entrar na toca</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>As the theme says</source>
        <translation>Conforme o tema</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelha</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarela</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Preta</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardim</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noite</translation>
    </message>
    <message>
        <source>Old phone</source>
        <translation>Celular antigo</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagoa</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Corações</translation>
    </message>
    <message>
        <source>Zebra</source>
        <translation>Zebra</translation>
    </message>
    <message>
        <source>Starry night</source>
        <translation>Noite estrelada</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Realeza</translation>
    </message>
</context>
<context>
    <name>TrickReplies</name>
    <message>
        <source>Portals</source>
        <translation>Portais</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Feijão</translation>
    </message>
    <message numerus="yes">
        <source>The level can be won without %Ln of them. Click one to see how.</source>
        <translation>
            <numerusform>Dá para vencer sem %Ln delas. Clique para ver como.</numerusform>
            <numerusform>Dá para vencer sem %Ln delas. Clique em uma para ver como.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every win uses them all.</source>
        <translation>Toda vitória usa todas.</translation>
    </message>
    <message>
        <source>No way round any of them has been found.</source>
        <translation>Não se achou como evitar nenhuma.</translation>
    </message>
    <message>
        <source>%1: needed</source>
        <translation>%1: é preciso</translation>
    </message>
    <message>
        <source>%1: not sure</source>
        <translation>%1: incerto</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln move(s) without it</source>
        <translation>
            <numerusform>%1: evitável em %Ln passo</numerusform>
            <numerusform>%1: evitável em %Ln passos</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: any bean or key can come before any other.</source>
        <translation>Nada: qualquer feijão ou chave pode vir antes de outro.</translation>
    </message>
    <message>
        <source>No forced order has been proved.</source>
        <translation>Nenhuma ordem obrigatória foi provada.</translation>
    </message>
    <message>
        <source>Every win follows the arrows.</source>
        <translation>Toda vitória segue as setas.</translation>
    </message>
    <message>
        <source>Every win follows the arrows, and there may be more.</source>
        <translation>Toda vitória segue as setas, e pode haver outras.</translation>
    </message>
    <message>
        <source>%1 before %2</source>
        <translation>%1 antes de %2</translation>
    </message>
    <message>
        <source>Otherwise the snake is too long.</source>
        <translation>Senão, a cobra fica longa demais.</translation>
    </message>
    <message>
        <source>Otherwise the snake is too short.</source>
        <translation>Senão, a cobra fica curta demais.</translation>
    </message>
    <message>
        <source>Click a line to go to its move.</source>
        <translation>Clique em uma linha para ir ao seu passo.</translation>
    </message>
    <message>
        <source>Eat beans %L1 to %L2</source>
        <translation>Comer os feijões %L1 a %L2</translation>
    </message>
    <message>
        <source>After these early moves no win is left:</source>
        <translation>Após estes primeiros passos não dá mais para vencer:</translation>
    </message>
    <message>
        <source>Going straight for the first few things loses nothing.</source>
        <translation>Ir direto às primeiras coisas não faz perder.</translation>
    </message>
    <message>
        <source>No early move has been proved to lose.</source>
        <translation>Nenhum passo inicial foi provado perdedor.</translation>
    </message>
    <message numerus="yes">
        <source>Your win, drawn in red, took %Ln move(s) more than the shortest known.</source>
        <translation>
            <numerusform>Sua vitória, em vermelho, levou %Ln passo a mais que a mais curta conhecida.</numerusform>
            <numerusform>Sua vitória, em vermelho, levou %Ln passos a mais que a mais curta conhecida.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your win, drawn in red, is as short as any known.</source>
        <translation>Sua vitória, em vermelho, iguala a mais curta conhecida.</translation>
    </message>
    <message>
        <source>It goes round the trick: it never uses %1.</source>
        <translation>Ela evita o truque: nunca usa %1.</translation>
    </message>
    <message>
        <source>It is another way: it never uses %1.</source>
        <translation>É outro caminho: nunca usa %1.</translation>
    </message>
    <message>
        <source>It is the same way.</source>
        <translation>É o mesmo caminho.</translation>
    </message>
    <message>
        <source>It is another way.</source>
        <translation>É outro caminho.</translation>
    </message>
    <message>
        <source>It was lost by move %L1 of %L2.</source>
        <translation>Estava perdido no passo %L1 de %L2.</translation>
    </message>
    <message>
        <source>A win was still left after move %L1.</source>
        <translation>Ainda dava para vencer após o passo %L1.</translation>
    </message>
    <message>
        <source>No move was proved to lose it.</source>
        <translation>Nenhum passo foi provado perdedor.</translation>
    </message>
    <message>
        <source>Go this way</source>
        <translation>Ir por aqui</translation>
    </message>
    <message>
        <source>Eat the bean</source>
        <translation>Comer o feijão</translation>
    </message>
    <message>
        <source>Move %L1: %2</source>
        <translation>Passo %L1: %2</translation>
    </message>
    <message>
        <source>A box on a red cell never helps again.</source>
        <translation>Uma caixa numa casa vermelha não serve mais.</translation>
    </message>
</context>
<context>
    <name>Twists</name>
    <message>
        <source>Gold</source>
        <translation>Ouro</translation>
    </message>
    <message>
        <source>Catch it in time</source>
        <translation>Pegue a tempo</translation>
    </message>
    <message>
        <source>In a classic game, a golden bean appears each time this many beans are eaten.</source>
        <translation>No jogo clássico, surge um feijão de ouro a cada vez que se come este número de feijões.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>They sprout as you eat</source>
        <translation>Brotam ao comer</translation>
    </message>
    <message>
        <source>New walls</source>
        <translation>Novos muros</translation>
    </message>
    <message>
        <source>In a classic game, a wall sprouts each time this many beans are eaten.</source>
        <translation>No jogo clássico, brota um muro a cada vez que se come este número de feijões.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Leap to its twin</source>
        <translation>Salte para o gêmeo</translation>
    </message>
    <message>
        <source>Bite a bean, and you come out of its twin, heading the same way.</source>
        <translation>Morda um feijão e você sai do gêmeo dele, na mesma direção.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inversão</translation>
    </message>
    <message>
        <source>Head and tail swap</source>
        <translation>A cabeça vira cauda</translation>
    </message>
    <message>
        <source>At every bean, head and tail change places.</source>
        <translation>A cada feijão, a cabeça e a cauda trocam de lugar.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Fuga</translation>
    </message>
    <message>
        <source>The beans flee</source>
        <translation>Os feijões fogem</translation>
    </message>
    <message>
        <source>A bean that sees you coming flees at half your pace.</source>
        <translation>O feijão que vê você chegando foge com metade da sua velocidade.</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>By lantern light</source>
        <translation>À luz da lanterna</translation>
    </message>
    <message>
        <source>You see only the beans, and what is near your head.</source>
        <translation>Você só vê os feijões e o que está perto da sua cabeça.</translation>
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
        <translation>Esta área de trabalho não permite copiar com um controle.</translation>
    </message>
    <message>
        <source>Press Enter on the keyboard, or click Copy.</source>
        <translation>Aperte Enter no teclado ou clique em Copiar.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opiar</translation>
    </message>
</context>
<context>
    <name>VariantText</name>
    <message>
        <source>With a wall here</source>
        <translation>Com um muro aqui</translation>
    </message>
    <message>
        <source>With a bean here</source>
        <translation>Com um feijão aqui</translation>
    </message>
    <message>
        <source>At growth %L1</source>
        <translation>Com crescimento %L1</translation>
    </message>
    <message>
        <source>At length %L1</source>
        <translation>Com comprimento %L1</translation>
    </message>
    <message>
        <source>Without “%1”</source>
        <translation>Sem “%1”</translation>
    </message>
    <message>
        <source>Without this wall</source>
        <translation>Sem este muro</translation>
    </message>
    <message>
        <source>Without this bean</source>
        <translation>Sem este feijão</translation>
    </message>
    <message>
        <source>Without this portal</source>
        <translation>Sem este portal</translation>
    </message>
    <message>
        <source>Without this start</source>
        <translation>Sem esta largada</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message numerus="yes">
        <source>Yes, in %Ln move(s), the fewest possible</source>
        <translation>
            <numerusform>Sim, em %Ln passo, o mínimo possível</numerusform>
            <numerusform>Sim, em %Ln passos, o mínimo possível</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln move(s)</source>
        <translation>
            <numerusform>Sim, em %Ln passo</numerusform>
            <numerusform>Sim, em %Ln passos</numerusform>
        </translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Incerto</translation>
    </message>
    <message numerus="yes">
        <source>There may be a shorter way, but none under %Ln move(s).</source>
        <translation>
            <numerusform>Pode haver um caminho mais curto, mas não com menos de %Ln passo.</numerusform>
            <numerusform>Pode haver um caminho mais curto, mas não com menos de %Ln passos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beans lie in pockets behind the marked cells, and the snake grows too long to come out of all but the last.</source>
        <translation>Há feijões em recantos atrás das casas marcadas, e a cobra cresce demais para sair de todos os que vêm antes do último.</translation>
    </message>
    <message>
        <source>Each marked cell is the only way to some beans.</source>
        <translation>Cada casa marcada é o único caminho para alguns feijões.</translation>
    </message>
    <message numerus="yes">
        <source>The snake cannot turn round to get to %Ln bean(s).</source>
        <translation>
            <numerusform>A cobra não consegue dar meia-volta para chegar a %Ln feijão.</numerusform>
            <numerusform>A cobra não consegue dar meia-volta para chegar a %Ln feijões.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two dead ends hold beans, and the snake cannot come back out of either.</source>
        <translation>Há feijões em dois becos sem saída, e a cobra não consegue voltar de nenhum.</translation>
    </message>
    <message>
        <source>The snake grows too long for the room that there is.</source>
        <translation>A cobra cresce demais para o espaço que há.</translation>
    </message>
    <message>
        <source>The snake has no room to use a cell twice, and it steps on light and dark cells in turn. Too many beans lie on one colour.</source>
        <translation>A cobra não tem espaço para usar uma casa duas vezes, e alterna entre casas claras e escuras. Há feijões demais em uma só cor.</translation>
    </message>
    <message>
        <source>Every route was tried, and on each the snake gets in its own way.</source>
        <translation>Todas as rotas foram testadas, e em todas a cobra bloqueia o próprio caminho.</translation>
    </message>
    <message>
        <source>The marked key lies behind its own door.</source>
        <translation>A chave marcada está atrás da própria porta.</translation>
    </message>
    <message>
        <source>The marked plate lies behind its own gate.</source>
        <translation>A placa marcada está atrás da própria grade.</translation>
    </message>
    <message>
        <source>“%1” is in the way, and nothing that the snake can reach opens it.</source>
        <extracomment>Such as “Ring door”.</extracomment>
        <translation>“%1” está no caminho, e nada ao alcance da cobra a abre.</translation>
    </message>
    <message>
        <source>It could be won without the marked pieces, but together they block every route.</source>
        <translation>Daria para vencer sem as peças marcadas, mas juntas elas bloqueiam todas as rotas.</translation>
    </message>
    <message>
        <source>The search found no win, and no proof that there is none.</source>
        <translation>A busca não achou uma vitória, nem prova de que não exista.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln passo</numerusform>
            <numerusform>%Ln passos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its best attempt ate %Ln bean(s) in %1.</source>
        <extracomment>%1 is such as “12 moves”.</extracomment>
        <translation>
            <numerusform>A melhor tentativa comeu %Ln feijão em %1.</numerusform>
            <numerusform>A melhor tentativa comeu %Ln feijões em %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It did not get to the burrow.</source>
        <translation>Não chegou à toca.</translation>
    </message>
    <message numerus="yes">
        <source>It left %Ln bean(s).</source>
        <translation>
            <numerusform>Deixou %Ln feijão.</numerusform>
            <numerusform>Deixou %Ln feijões.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”: %2</translation>
    </message>
    <message>
        <source>A web page plays only levels in which all beans are to be eaten.</source>
        <translation>Uma página web só aceita fases em que é preciso comer todos os feijões.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Fase %1</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for another star.</source>
        <translation>
            <numerusform>Vença em %Ln passo para ganhar mais uma estrela.</numerusform>
            <numerusform>Vença em %Ln passos para ganhar mais uma estrela.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Level %2</source>
        <translation>%1 · Fase %2</translation>
    </message>
    <message>
        <source>I won “%1”! Press Ctrl+V in Beansnake to watch:</source>
        <translation>Venci “%1”! Aperte Ctrl+V no Beansnake para assistir:</translation>
    </message>
    <message>
        <source>Get to the burrow to win.</source>
        <translation>Chegue à toca para vencer.</translation>
    </message>
    <message>
        <source>Eat every bean, then get to the burrow.</source>
        <translation>Coma todos os feijões e vá para a toca.</translation>
    </message>
    <message>
        <source>Eat one bean to win.</source>
        <translation>Coma um feijão para vencer.</translation>
    </message>
    <message numerus="yes">
        <source>Eat all %Ln bean(s) to win.</source>
        <translation>
            <numerusform>Coma %Ln feijão para vencer.</numerusform>
            <numerusform>Coma todos os %Ln feijões para vencer.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>a level</comment>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>Crashed!</source>
        <translation>Bateu!</translation>
    </message>
    <message>
        <source>Stuck!</source>
        <translation>Sem saída!</translation>
    </message>
    <message>
        <source>There is no way on from here.</source>
        <translation>Não há como seguir daqui.</translation>
    </message>
    <message>
        <source>A snake cannot turn back.</source>
        <translation>Uma cobra não anda para trás.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Seu próprio corpo está no caminho.</translation>
    </message>
    <message>
        <source>Paused. Steer to go on.</source>
        <translation>Em pausa. Mova-se para continuar.</translation>
    </message>
    <message>
        <source>With a rewind, a win earns one star.</source>
        <translation>Ao rebobinar, a vitória vale uma estrela.</translation>
    </message>
    <message>
        <source>Copied. Send it to whoever made the level.</source>
        <translation>Copiado. Envie para quem fez a fase.</translation>
    </message>
    <message>
        <source>Copy this line, and send it to whoever made the level.</source>
        <translation>Copie esta linha e envie para quem fez a fase.</translation>
    </message>
    <message>
        <source>“%1” is complete!</source>
        <translation>Você completou “%1”!</translation>
    </message>
    <message>
        <source>This is a game, but this preview cannot run it. Save the file, and open it in a browser.</source>
        <translation>Isto é um jogo, mas esta prévia não consegue executá-lo. Salve o arquivo e abra em um navegador.</translation>
    </message>
    <message>
        <source>Arrows or WASD steer · U undoes · R restarts</source>
        <translation>Setas ou WASD guiam · U desfaz · R reinicia</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Feijões</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>level</comment>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Copy my moves</source>
        <translation>Copiar meus passos</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>Para cima</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Para a direita</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>Para baixo</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>Para a esquerda</translation>
    </message>
</context>
<context>
    <name>WriteCommands</name>
    <message>
        <source>%1: A match has no code. Send its file.</source>
        <translation>%1: Uma disputa não tem código. Envie o arquivo.</translation>
    </message>
    <message>
        <source>%1: A pack holds at most %2 levels.</source>
        <translation>%1: Um pacote tem no máximo %2 fases.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Fase %1: %2</translation>
    </message>
</context>
<context>
    <name>beansnake::AboutDialog</name>
    <message>
        <source>About Beansnake</source>
        <translation>Sobre o Beansnake</translation>
    </message>
    <message>
        <source>Beansnake %1</source>
        <translation>Beansnake %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1.</source>
        <translation>Software livre sob a licença MIT, feito com Qt %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>beansnake::BoardPage</name>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower</source>
        <translation>%1 acelera · %2 freia</translation>
    </message>
    <message>
        <source>%1 faster · %2 slower · %3 resets</source>
        <translation>%1 acelera · %2 freia · %3 restaura</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
</context>
<context>
    <name>beansnake::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, as a date format: MMMM is the month&apos;s name, and M its number.</extracomment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Em andamento</translation>
    </message>
</context>
<context>
    <name>beansnake::CardWidget</name>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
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
        <translation>Simples</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>Coma e cresça</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Aberto</translation>
    </message>
    <message>
        <source>The edges are open</source>
        <translation>As bordas se ligam</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Sob medida…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Recorde %1</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Surpreenda-me</translation>
    </message>
</context>
<context>
    <name>beansnake::ContinueCard</name>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>beansnake::DailyPage</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln dia seguido</numerusform>
            <numerusform>%Ln dias seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>From easy to hard</source>
        <translation>Do fácil ao difícil</translation>
    </message>
    <message>
        <source>Par %L1</source>
        <translation>Par %L1</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Criando um enigma…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diário</translation>
    </message>
</context>
<context>
    <name>beansnake::DrawActions</name>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Bean</source>
        <translation>Feijão</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Largada</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portais</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápis</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloco</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Balde</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleção</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>De&amp;senhar</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Mirror Left-Right</source>
        <translation>Espelho horizontal</translation>
    </message>
    <message>
        <source>Mirror Top-Bottom</source>
        <translation>Espelho vertical</translation>
    </message>
    <message>
        <source>Pick the Tile under the Pointer</source>
        <translation>Capturar a casa sob o ponteiro</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorActions</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ajuda</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Mouse e teclas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>A&amp;rquivo</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nova…</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Nova &amp;janela</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>A&amp;brir arquivo…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abr&amp;ir recente</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Limpar a lista</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>&amp;Recarregar</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Sa&amp;lvar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Sal&amp;var como…</translation>
    </message>
    <message>
        <source>Cop&amp;y as Code</source>
        <translation>C&amp;opiar código</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>&amp;Colar código</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>&amp;Exportar imagem…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>E&amp;ditar</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>R&amp;ecortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Colar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;xcluir</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Selecionar tudo</translation>
    </message>
    <message>
        <source>&amp;Flip Left-Right</source>
        <translation>Inverter &amp;na horizontal</translation>
    </message>
    <message>
        <source>Flip Top-&amp;Bottom</source>
        <translation>&amp;Inverter na vertical</translation>
    </message>
    <message>
        <source>R&amp;otate Right</source>
        <translation>&amp;Girar à direita</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Gir&amp;ar à esquerda</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Des&amp;fazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Desfazer %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Refazer %1</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Redimensionar…</translation>
    </message>
    <message>
        <source>Add a &amp;Border</source>
        <translation>&amp;Pôr moldura</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Limpar</translation>
    </message>
    <message>
        <source>Write &amp;Text…</source>
        <translation>&amp;Escrever texto…</translation>
    </message>
    <message>
        <source>&amp;Scatter Beans…</source>
        <translation>Espalhar &amp;feijões…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Gerar…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Exibir</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Am&amp;pliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ajustar à &amp;janela</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Malha</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>Play-&amp;test</source>
        <translation>&amp;Testar</translation>
    </message>
    <message>
        <source>Play-test &amp;Alone</source>
        <translation>Testar &amp;sem rivais</translation>
    </message>
    <message>
        <source>Save and Play in the &amp;Game</source>
        <translation>Salvar &amp;e abrir no jogo</translation>
    </message>
    <message>
        <source>Play-test from the &amp;Slider&apos;s Move</source>
        <translation>Testar a partir do passo do &amp;controle</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Enviar…</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>Exportar como página web…</translation>
    </message>
</context>
<context>
    <name>beansnake::EditorWindow</name>
    <message>
        <source>%1 — Beansnake Editor</source>
        <translation>%1 — Editor do Beansnake</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Salva como %1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Mouse e teclas</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastar</translation>
    </message>
    <message>
        <source>Draw with the chosen tool</source>
        <translation>Desenhar com a ferramenta atual</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>Arrastar com o direito</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Roda</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Middle-drag, Space+drag, Shift+wheel</source>
        <translation>Arrastar com o do meio, Espaço+arrastar, Shift+roda</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Deslocar</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, five cells at a time</source>
        <translation>Mover o cursor; com Ctrl, cinco casas por vez</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter ou Espaço</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Clicar no cursor</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+setas</translation>
    </message>
    <message>
        <source>Drag, until Shift is let go</source>
        <translation>Arrastar, até soltar o Shift</translation>
    </message>
    <message>
        <source>Erase the selection, or the cell at the cursor</source>
        <translation>Apagar a seleção ou a casa sob o cursor</translation>
    </message>
    <message>
        <source>Cancel a drag, a paste or the selection, or leave a field</source>
        <translation>Cancelar um arrasto, uma colagem ou a seleção, ou sair de um campo</translation>
    </message>
    <message numerus="yes">
        <source>Your win in %Ln move(s) is now the level&apos;s solution.</source>
        <translation>
            <numerusform>Sua vitória em %Ln passo agora é a solução da fase.</numerusform>
            <numerusform>Sua vitória em %Ln passos agora é a solução da fase.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>Dá para vencer?</translation>
    </message>
    <message>
        <source>Can it be filled?</source>
        <translation>Dá para encher?</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Change the goal to “Eat all beans to win”?</source>
        <translation>Mudar o objetivo para “Comer todos os feijões”?</translation>
    </message>
    <message>
        <source>A classic level cannot be played with pieces on it.</source>
        <translation>Uma fase clássica não pode ser jogada com peças.</translation>
    </message>
    <message>
        <source>Change the &amp;Goal</source>
        <translation>&amp;Mudar o objetivo</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Agora não</translation>
    </message>
    <message>
        <source>The level cannot be played yet.</source>
        <translation>Ainda não dá para jogar a fase.</translation>
    </message>
    <message>
        <source>Drag a bean or a piece</source>
        <translation>Arrastar um feijão ou peça</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+clique</translation>
    </message>
    <message>
        <source>Pick the tile under the pointer</source>
        <translation>Capturar a casa sob o ponteiro</translation>
    </message>
    <message>
        <source>That edit opened a way round the trick.</source>
        <translation>Essa edição permite evitar o truque.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Perguntas</translation>
    </message>
    <message>
        <source>Name and texts</source>
        <translation>Nome e textos</translation>
    </message>
</context>
<context>
    <name>beansnake::Exchange</name>
    <message>
        <source>Challenge a Friend</source>
        <translation>Desafiar alguém</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Seu nome:</translation>
    </message>
    <message>
        <source>The text cannot be played as a level.</source>
        <translation>Não é possível jogar o texto como fase.</translation>
    </message>
    <message>
        <source>“%1” cannot be played.</source>
        <translation>Não é possível jogar “%1”.</translation>
    </message>
</context>
<context>
    <name>beansnake::Explorer</name>
    <message>
        <source>Exploring the board</source>
        <translation>Explorando o tabuleiro</translation>
    </message>
    <message>
        <source>The steering keys move the cursor. %1 goes back to the snake.</source>
        <translation>As teclas de direção movem o cursor. %1 volta para a cobra.</translation>
    </message>
    <message>
        <source>From the cursor.</source>
        <translation>A partir do cursor.</translation>
    </message>
    <message>
        <source>From the head.</source>
        <translation>A partir da cabeça.</translation>
    </message>
    <message>
        <source>Exploring. %1 reads the cursor&apos;s row, and %2 goes back to the snake.</source>
        <translation>Explorando. %1 lê a linha do cursor e %2 volta para a cobra.</translation>
    </message>
    <message>
        <source>Back at the snake.</source>
        <translation>De volta à cobra.</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>O tabuleiro termina ali.</translation>
    </message>
</context>
<context>
    <name>beansnake::GenerateDialog</name>
    <message>
        <source>Generate Map</source>
        <translation>Gerar mapa</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salas</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Pilares</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>&amp;Traçado:</translation>
    </message>
    <message>
        <source>Passage &amp;width:</source>
        <translation>&amp;Largura das vias:</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>&amp;Feijões:</translation>
    </message>
    <message>
        <source>This replaces the whole map. Undo brings it back.</source>
        <translation>Isto substitui o mapa todo. Desfazer o traz de volta.</translation>
    </message>
</context>
<context>
    <name>beansnake::GifDialog</name>
    <message>
        <source>Save as GIF</source>
        <translation>Salvar como GIF</translation>
    </message>
    <message>
        <source>From move:</source>
        <translation>Do passo:</translation>
    </message>
    <message>
        <source>To move:</source>
        <translation>Até o passo:</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
</context>
<context>
    <name>beansnake::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variações</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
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
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Options for Classic</source>
        <translation>Opções do Clássico</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Aventura</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln dia</numerusform>
            <numerusform>%Ln dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ligar/desligar som</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diário</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
</context>
<context>
    <name>beansnake::JourneyPage</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 de %L2 estrelas</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Mais fases</translation>
    </message>
    <message>
        <source>On to “%1”</source>
        <translation>Seguir para “%1”</translation>
    </message>
    <message>
        <source>You stand on the summit!</source>
        <translation>Você está no cume!</translation>
    </message>
    <message>
        <source>The end of the Adventure</source>
        <translation>O fim da Aventura</translation>
    </message>
    <message>
        <source>The end of “%1”</source>
        <translation>O fim de “%1”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) still to win. They will wait for you.</source>
        <translation>
            <numerusform>Falta vencer %Ln fase. Ela espera por você.</numerusform>
            <numerusform>Faltam vencer %Ln fases. Elas esperam por você.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing higher. Perhaps you will draw it yourself, in the editor.</source>
        <translation>Não há nada mais alto. Talvez você mesmo o desenhe, no editor.</translation>
    </message>
    <message>
        <source>From the garden to the deepest cave, every burrow is yours. But far above, a peak stands in the sun.</source>
        <translation>Do jardim à caverna mais funda, toda toca é sua. Mas lá no alto um cume brilha ao sol.</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>Todas as fases foram vencidas.</translation>
    </message>
</context>
<context>
    <name>beansnake::KeyChart</name>
    <message>
        <source>Turn left or right; Up goes straight on</source>
        <translation>Virar à esquerda ou à direita; Cima segue reto</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Guiar</translation>
    </message>
    <message>
        <source>More players in versus</source>
        <translation>Mais jogadores no Versus</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Pause, with a menu</source>
        <translation>Pausar, com menu</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Escolher uma fase</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>You can also swipe over the board with a mouse or a finger. Keys are changed in the settings.</source>
        <translation>Você também pode deslizar o mouse ou o dedo pelo tabuleiro. As teclas podem ser trocadas nos ajustes.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
</context>
<context>
    <name>beansnake::KeysPage</name>
    <message>
        <source>Up</source>
        <translation>Cima</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Baixo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Set %1, for versus</source>
        <translation>Grupo %1, para versus</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Press the key for “%1”, or Esc to keep the old one. Enter, Tab, F1 and F11 are taken.</source>
        <translation>Aperte a tecla para “%1”, ou Esc para manter a atual. Enter, Tab, F1 e F11 são reservadas.</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Change one of them.</source>
        <translation>%1 é a tecla de “%2” e de “%3”. Troque uma delas.</translation>
    </message>
    <message>
        <source>To change a key, click its button and press the new one.</source>
        <translation>Para trocar uma tecla, clique no botão dela e aperte a nova.</translation>
    </message>
    <message>
        <source>&amp;Two-key steering: Left and Right turn the snake</source>
        <translation>&amp;Guiar com duas teclas: Esquerda e Direita viram a cobra</translation>
    </message>
</context>
<context>
    <name>beansnake::LedDisplay</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelBrowser</name>
    <message>
        <source>No level matches the search.</source>
        <translation>Nenhuma fase corresponde à busca.</translation>
    </message>
    <message>
        <source>This pack has no levels yet.</source>
        <translation>Este pacote ainda não tem fases.</translation>
    </message>
    <message>
        <source>Levels that you save in the editor appear here.</source>
        <translation>As fases que você salva no editor aparecem aqui.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Minhas fases</translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation>Novo pacote…</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Nova fase</translation>
    </message>
    <message>
        <source>Add Levels…</source>
        <translation>Incluir fases…</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Pacote…</translation>
    </message>
    <message>
        <source>&amp;Name and Description…</source>
        <translation>Nome &amp;e descrição…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;xcluir</translation>
    </message>
    <message>
        <source>Arrange…</source>
        <translation>Organizar…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Mover &amp;para antes</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>M&amp;over para depois</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renomear…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation>&amp;Mover para</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Novo pacote…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Incluir</translation>
    </message>
    <message>
        <source>Click them in the order that you want. Those in no pack move to this one, and others are copied.</source>
        <translation>Clique nelas na ordem que quiser. As que não têm pacote vêm para este, e as outras são copiadas.</translation>
    </message>
    <message>
        <source>Your levels that are in no pack. Drag them onto a pack to move them there.</source>
        <translation>Suas fases sem pacote. Arraste-as até um pacote para movê-las para lá.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Drag the levels into order.</source>
        <translation>Arraste as fases para ordená-las.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s) selected</source>
        <translation>
            <numerusform>%Ln fase selecionada</numerusform>
            <numerusform>%Ln fases selecionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Updates took these out. Drag any that you want back onto their pack.</source>
        <translation>As atualizações tiraram estas fases. Arraste de volta ao pacote as que você quiser.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelFiles</name>
    <message>
        <source>A recovery copy cannot be written, so save your work often.</source>
        <translation>Não é possível gravar uma cópia de recuperação, então salve com frequência.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Salvar as mudanças em “%1”?</translation>
    </message>
    <message>
        <source>They are lost if you don&apos;t.</source>
        <translation>Se não salvar, você as perde.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Sa&amp;lvar</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Não salvar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Abrir fase</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>Não é possível abrir “%1”.</translation>
    </message>
    <message>
        <source>Imported. Saving makes a new file, and leaves the original as it is.</source>
        <translation>Fase importada. Salvar cria um novo arquivo e deixa o original como está.</translation>
    </message>
    <message>
        <source>“%1” cannot be read again: %2</source>
        <translation>Não é possível reler “%1”: %2</translation>
    </message>
    <message>
        <source>Reloaded from the file. Undo brings back what was here.</source>
        <translation>Fase recarregada do arquivo. Desfazer traz de volta o que havia aqui.</translation>
    </message>
    <message>
        <source>Another program has changed the file. File &gt; Reload takes its version.</source>
        <translation>Outro programa mudou o arquivo. Arquivo &gt; Recarregar abre essa versão.</translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>Não foi possível alterar o pacote.</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Salvar fase</translation>
    </message>
    <message>
        <source>Levels (*.json)</source>
        <translation>Fases (*.json)</translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation>Recuperar o trabalho não salvo em “%1”?</translation>
    </message>
    <message>
        <source>The editor ended unexpectedly. This copy is from %1. No file changes until you save.</source>
        <translation>O editor fechou de repente. Esta cópia é de %1. Nenhum arquivo muda até você salvar.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>R&amp;ecuperar</translation>
    </message>
    <message>
        <source>&amp;Delete the Copy</source>
        <translation>Excluir &amp;a cópia</translation>
    </message>
    <message>
        <source>Ask Me Later</source>
        <translation>Decidir depois</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still here.</source>
        <translation>Não foi possível salvar “%1”. Seu trabalho continua aqui.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Outro programa mudou “%1”.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Sal&amp;var como…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recarregar</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Substituir</translation>
    </message>
    <message>
        <source>The file was deleted or moved away. Saving asks for a new place.</source>
        <translation>O arquivo foi apagado ou movido. Ao salvar, será pedido um novo local.</translation>
    </message>
    <message>
        <source>If you overwrite it, that version is kept beside it as a text file.</source>
        <translation>Se você o sobrescrever, essa versão fica ao lado como arquivo de texto.</translation>
    </message>
    <message>
        <source>The file as it was, with any comments, is kept as “%1”.</source>
        <translation>O arquivo anterior, com seus comentários, foi mantido como “%1”.</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelList</name>
    <message>
        <source>Unfinished</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Puzzle: the snake waits for you</source>
        <translation>Enigma: a cobra espera por você</translation>
    </message>
    <message>
        <source>Timed: the snake keeps moving</source>
        <translation>Em tempo real: a cobra não para</translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 de %L2 estrelas</translation>
    </message>
    <message>
        <source>Cannot be played yet</source>
        <translation>Ainda não dá para jogar</translation>
    </message>
</context>
<context>
    <name>beansnake::LevelPicker</name>
    <message>
        <source>Open Level</source>
        <translation>Abrir fase</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pacotes</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>Other &amp;File…</source>
        <translation>&amp;Outro arquivo…</translation>
    </message>
    <message>
        <source>Choose Levels</source>
        <translation>Escolher fases</translation>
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
        <translation>Ainda não dá para jogar</translation>
    </message>
    <message>
        <source>A pack: open it to keep it</source>
        <translation>Pacote: abra para guardar</translation>
    </message>
    <message>
        <source>Broken file</source>
        <translation>Arquivo inválido</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Recorde %1</translation>
    </message>
    <message>
        <source>For two to four snakes</source>
        <translation>De duas a quatro cobras</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln passo</numerusform>
            <numerusform>%Ln passos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::LevelsMenu</name>
    <message>
        <source>My Levels</source>
        <translation>Minhas fases</translation>
    </message>
    <message>
        <source>&amp;Show All…</source>
        <translation>&amp;Ver todas…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mais…</translation>
    </message>
</context>
<context>
    <name>beansnake::MainMenus</name>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Fases</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Explorar…</translation>
    </message>
    <message>
        <source>&amp;Copy as Code</source>
        <translation>C&amp;opiar código</translation>
    </message>
    <message>
        <source>&amp;Paste Code</source>
        <translation>&amp;Colar código</translation>
    </message>
    <message>
        <source>&amp;Keep in My Levels</source>
        <translation>&amp;Guardar em Minhas fases</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>&amp;Nova fase</translation>
    </message>
    <message>
        <source>&amp;Edit This Level</source>
        <translation>&amp;Editar esta fase</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ajuda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About Beansnake</source>
        <translation>&amp;Sobre o Beansnake</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>&amp;Início</translation>
    </message>
    <message>
        <source>&amp;Classic…</source>
        <translation>&amp;Clássico…</translation>
    </message>
    <message>
        <source>Custom &amp;Game…</source>
        <translation>&amp;Jogo sob medida…</translation>
    </message>
    <message>
        <source>&amp;Versus…</source>
        <translation>&amp;Versus…</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>&amp;Abrir fase…</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>Co&amp;ntinuar</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Des&amp;fazer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>&amp;Piloto auto</translation>
    </message>
    <message>
        <source>Show So&amp;lution</source>
        <translation>Ver s&amp;olução</translation>
    </message>
    <message>
        <source>Rac&amp;e the Ghost</source>
        <translation>Con&amp;tra o fantasma</translation>
    </message>
    <message>
        <source>Challenge a &amp;Friend</source>
        <translation>Desafiar a&amp;lguém</translation>
    </message>
    <message>
        <source>&amp;Watch a Replay…</source>
        <translation>Ver &amp;um replay…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>Aj&amp;ustes</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Mudo</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzle and Run…</source>
        <translation>Enigma e corrida &amp;do dia…</translation>
    </message>
    <message>
        <source>Recor&amp;ds</source>
        <translation>R&amp;ecordes</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Enviar…</translation>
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
        <translation>Abrir fase</translation>
    </message>
    <message>
        <source>Watch a Replay</source>
        <translation>Ver um replay</translation>
    </message>
    <message>
        <source>Replays (*.replay.json);;All files (*)</source>
        <translation>Replays (*.replay.json);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Your game cannot be kept for next time.</source>
        <translation>Não é possível guardar sua partida para depois.</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>&amp;Fechar assim</translation>
    </message>
</context>
<context>
    <name>beansnake::MatchPage</name>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <translation>Sair da disputa?</translation>
    </message>
    <message>
        <source>It is not over, and cannot be taken up again.</source>
        <translation>Ela não acabou e não poderá ser retomada.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Sair</translation>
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
        <translation>Rodadas ganhas: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln feijão</numerusform>
            <numerusform>%Ln feijões</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln ponto</numerusform>
            <numerusform>%Ln pontos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::MatchReplayPage</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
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
        <translation>Sem meta: por pontos</translation>
    </message>
    <message>
        <source>All</source>
        <comment>the whole board</comment>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <translation>Contra seu fantasma</translation>
    </message>
    <message>
        <source>Your best run goes beside you, and you get its beans.</source>
        <translation>Sua melhor corrida vai ao seu lado, e você recebe os mesmos feijões.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeno</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>Feijões por vez</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Veloc.</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Velocidade: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::Narrator</name>
    <message>
        <source>%L1 of %L2 stars</source>
        <translation>%L1 de %L2 estrelas</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Undone, back to the start.</source>
        <translation>Desfeito, de volta ao início.</translation>
    </message>
    <message>
        <source>Undone, back to move %L1.</source>
        <translation>Desfeito, de volta ao passo %L1.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>Reiniciado.</translation>
    </message>
    <message>
        <source>Enter: %1. Tab reaches every button.</source>
        <translation>Enter: %1. Tab alcança todos os botões.</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>Marcado: %1</translation>
    </message>
    <message>
        <source>This game runs against the clock. To hear each move, set the speed to step by step in the settings.</source>
        <translation>Este jogo é contra o relógio. Para ouvir cada passo, mude a velocidade para “Passo a passo” nos ajustes.</translation>
    </message>
    <message>
        <source>%1 lists the beans and pieces, %2 explores the board, and %3 says where you are.</source>
        <translation>%1 lista os feijões e as peças, %2 explora o tabuleiro e %3 diz onde você está.</translation>
    </message>
</context>
<context>
    <name>beansnake::NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>Nova fase</translation>
    </message>
    <message>
        <source>Walled garden</source>
        <translation>Jardim murado</translation>
    </message>
    <message>
        <source>Open field, classic</source>
        <translation>Campo aberto, clássico</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salas</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Pilares</translation>
    </message>
    <message>
        <source>Puzzle, step by step</source>
        <translation>Enigma, passo a passo</translation>
    </message>
    <message>
        <source>Arena for four</source>
        <translation>Arena para quatro</translation>
    </message>
    <message>
        <source>&amp;Template:</source>
        <translation>&amp;Modelo:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largura:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Altura:</translation>
    </message>
</context>
<context>
    <name>beansnake::PackActions</name>
    <message>
        <source>Save &amp;into Pack</source>
        <translation>Salvar no &amp;pacote</translation>
    </message>
    <message>
        <source>Pre&amp;vious Level of the Pack</source>
        <translation>Fase anterior &amp;do pacote</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level of the Pack</source>
        <translation>Pró&amp;xima fase do pacote</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>&amp;Novo pacote…</translation>
    </message>
    <message>
        <source>Overview of the Pack…</source>
        <translation>Visão geral do pacote…</translation>
    </message>
</context>
<context>
    <name>beansnake::PackDialog</name>
    <message>
        <source>New Pack</source>
        <translation>Novo pacote</translation>
    </message>
    <message>
        <source>About the Pack</source>
        <translation>Sobre o pacote</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Autor:</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Descrição:</translation>
    </message>
    <message>
        <source>A description has at most %L1 characters.</source>
        <translation>A descrição tem no máximo %L1 caracteres.</translation>
    </message>
    <message>
        <source>The pack could not be made.</source>
        <translation>Não foi possível criar o pacote.</translation>
    </message>
</context>
<context>
    <name>beansnake::PackOverview</name>
    <message>
        <source>Level</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredito</translation>
    </message>
    <message>
        <source>Can it be filled? %1</source>
        <translation>Dá para encher? %1</translation>
    </message>
</context>
<context>
    <name>beansnake::PackTabs</name>
    <message>
        <source>Packs</source>
        <translation>Pacotes</translation>
    </message>
</context>
<context>
    <name>beansnake::Page</name>
    <message>
        <source>Back (Esc)</source>
        <translation>Voltar (Esc)</translation>
    </message>
</context>
<context>
    <name>beansnake::PageDialog</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>beansnake::PlayPage</name>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>Veloc. %1×</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Assumir</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Piloto auto</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>D-pad or stick steers</source>
        <translation>Direcional ou analógico guia</translation>
    </message>
    <message>
        <source>%1 and %2 turn</source>
        <translation>%1 e %2 viram</translation>
    </message>
    <message>
        <source>%1 or %2 steer</source>
        <translation>%1 ou %2 guiam</translation>
    </message>
    <message>
        <source>%1 undoes · %2 restarts</source>
        <translation>%1 desfaz · %2 reinicia</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 pausa</translation>
    </message>
    <message>
        <source>%1 undoes · %2 redoes</source>
        <translation>%1 desfaz · %2 refaz</translation>
    </message>
    <message>
        <source>%1 starts again</source>
        <translation>%1 recomeça</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Refeito.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Não há nada para desfazer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Não há nada para refazer.</translation>
    </message>
</context>
<context>
    <name>beansnake::PodiumPage</name>
    <message>
        <source>The deciding moment, in round %L1</source>
        <translation>O momento decisivo, na rodada %L1</translation>
    </message>
    <message>
        <source>Most rounds won</source>
        <translation>Mais rodadas vencidas</translation>
    </message>
    <message>
        <source>Most beans</source>
        <translation>Mais feijões</translation>
    </message>
    <message>
        <source>Most rivals cut off</source>
        <translation>Mais rivais fechados</translation>
    </message>
    <message>
        <source>Most crashes</source>
        <translation>Mais batidas</translation>
    </message>
    <message>
        <source>Matches won this evening</source>
        <translation>Partidas vencidas hoje</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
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
        <translation>&amp;Semente:</translation>
    </message>
    <message>
        <source>The same seed always gives the same result.</source>
        <translation>A mesma semente sempre dá o mesmo resultado.</translation>
    </message>
    <message>
        <source>Try &amp;Another</source>
        <translation>Tentar &amp;outra</translation>
    </message>
</context>
<context>
    <name>beansnake::ProblemsPanel</name>
    <message>
        <source>It can be played, but not won.</source>
        <translation>Dá para jogar, mas não para vencer.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Sem problemas</translation>
    </message>
</context>
<context>
    <name>beansnake::PropertiesPanel</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Shown in the game. Without one, the file&apos;s name is used.</source>
        <translation>Aparece no jogo. Se ficar vazio, vale o nome do arquivo.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Who made the level. It is shown under the name.</source>
        <translation>Quem fez a fase. Aparece abaixo do nome.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Eat the beans that you drew, or play classic Snake, where new ones keep coming.</source>
        <translation>Comer os feijões que você desenhou ou jogar a cobrinha clássica, em que sempre surgem novos.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordas</translation>
    </message>
    <message>
        <source>A solid edge is a crash. A wrapping one leads to the opposite side.</source>
        <translation>Na borda sólida, a cobra bate. A aberta leva ao lado oposto.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Compr.</translation>
    </message>
    <message>
        <source>The length to which the snake uncoils at the start.</source>
        <translation>O comprimento até o qual a cobra se desenrola na largada.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Cresce</translation>
    </message>
    <message>
        <source>How many cells the snake grows for each bean.</source>
        <translation>Quantas casas a cobra cresce a cada feijão.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>1 is slow and 10 is fast. At 0, each key press is one move.</source>
        <translation>1 é lento e 10 é rápido. Em 0, cada toque de tecla é um passo.</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Passo a passo</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>The speed rises by one each time this many beans are eaten.</source>
        <translation>A velocidade sobe um ponto a cada vez que se come este número de feijões.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Beans at once</source>
        <translation>Feijões por vez</translation>
    </message>
    <message>
        <source>In a classic game, how many beans lie on the board.</source>
        <translation>No jogo clássico, quantos feijões ficam no tabuleiro.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>In a classic game, how many beans win. With none, filling the board does.</source>
        <translation>No jogo clássico, quantos feijões dão a vitória. Sem meta, vence quem enche o tabuleiro.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Columns and rows, from 3 to 256. Click to resize the map.</source>
        <translation>Colunas e linhas, de 3 a 256. Clique para redimensionar o mapa.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Cenário</translation>
    </message>
    <message>
        <source>How the floor and the walls look. It changes no rule.</source>
        <translation>O visual do chão e dos muros. Não muda nenhuma regra.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solução</translation>
    </message>
    <message>
        <source>The shortest known win sets the par. Saving stores it, and so does winning a play-test.</source>
        <translation>A vitória mais curta conhecida define o par. Ela é gravada ao salvar e ao vencer um teste.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln passo</numerusform>
            <numerusform>%Ln passos</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Ainda não há</translation>
    </message>
    <message>
        <source>What the level is about, shown beside the board.</source>
        <translation>Do que trata a fase; aparece ao lado do tabuleiro.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>A nudge for a player who asks for one, in up to 200 characters.</source>
        <translation>Um empurrãozinho para quem pedir, com até 200 caracteres.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variações</translation>
    </message>
    <message>
        <source>Further rules for a classic game, which combine freely.</source>
        <translation>Mais regras para um jogo clássico, que se combinam livremente.</translation>
    </message>
</context>
<context>
    <name>beansnake::QuestionPage</name>
    <message>
        <source>There is nothing to ask for now.</source>
        <translation>Por ora não há nada a perguntar.</translation>
    </message>
</context>
<context>
    <name>beansnake::QuickGameDialog</name>
    <message>
        <source>Custom Game</source>
        <translation>Jogo sob medida</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sob medida</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>&amp;Tabuleiro:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largura:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Altura:</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>&amp;Comprimento inicial:</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>&amp;Bordas:</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Objetivo:</translation>
    </message>
    <message>
        <source>Beans at &amp;once:</source>
        <translation>&amp;Feijões por vez:</translation>
    </message>
    <message>
        <source>Beans to e&amp;at:</source>
        <translation>&amp;Feijões a comer:</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Velocidade:</translation>
    </message>
    <message>
        <source>Twists:</source>
        <translation>Variações:</translation>
    </message>
</context>
<context>
    <name>beansnake::ReceivedPage</name>
    <message>
        <source>Kept</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Keeping…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Keep the Level</source>
        <translation>Guardar a fase</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Competir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>A challenge from %1</source>
        <translation>Um desafio de %1</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>Um desafio</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln fase</numerusform>
            <numerusform>%Ln fases</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>fase %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translation>Não é possível ler: %1</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>“%1”, de %2</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Recebidos</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>A position from %1</source>
        <translation>Uma posição de %1</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>Uma posição</translation>
    </message>
    <message numerus="yes">
        <source>Can you win from here, after %Ln move(s)?</source>
        <translation>
            <numerusform>Você consegue vencer daqui, após %Ln passo?</numerusform>
            <numerusform>Você consegue vencer daqui, após %Ln passos?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::RecordSheet</name>
    <message numerus="yes">
        <source>%Ln bean(s) eaten</source>
        <translation>
            <numerusform>%Ln feijão comido</numerusform>
            <numerusform>%Ln feijões comidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest snake: %L1</source>
        <translation>Cobra mais longa: %L1</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Velocidade inicial</translation>
    </message>
    <message>
        <source>All speeds</source>
        <translation>Toda velocidade</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Velocidade: %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Ainda sem resultados</translation>
    </message>
    <message>
        <source>Game time</source>
        <translation>Tempo de jogo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Feijões</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Veloc.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Its replay is missing or damaged.</source>
        <translation>O replay está ausente ou danificado.</translation>
    </message>
</context>
<context>
    <name>beansnake::RecordsPage</name>
    <message>
        <source>Clear all records, scores and stars?</source>
        <translation>Apagar todos os recordes, pontuações e estrelas?</translation>
    </message>
    <message>
        <source>Your levels and unfinished games stay. “Bring Back” on this page undoes it at any time.</source>
        <translation>Suas fases e jogos inacabados ficam. “Recuperar”, nesta página, desfaz isso quando quiser.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Apagar</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Apagar…</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Tentativas</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Feijões</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Mais longa</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayBar</name>
    <message>
        <source>One step back</source>
        <translation>Voltar um passo</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Avançar um passo</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidade do replay</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Salvar replay</translation>
    </message>
    <message>
        <source>Replays (*.replay.json)</source>
        <translation>Replays (*.replay.json)</translation>
    </message>
    <message>
        <source>The replay could not be saved.</source>
        <translation>Não foi possível salvar o replay.</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplayPage</name>
    <message>
        <source>%1 pauses · %2 and %3 step</source>
        <translation>%1 pausa · %2 e %3 dão um passo</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
</context>
<context>
    <name>beansnake::ReplyPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Click to apply it.</source>
        <translation>Clique para aplicar.</translation>
    </message>
    <message>
        <source>Back to the questions</source>
        <translation>Voltar às perguntas</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desafixar</translation>
    </message>
    <message>
        <source>Pin as the trick</source>
        <translation>Fixar como o truque</translation>
    </message>
    <message>
        <source>You are told after any edit that opens a way round it.</source>
        <translation>Você recebe um aviso se uma edição permitir evitá-lo.</translation>
    </message>
</context>
<context>
    <name>beansnake::ResizeDialog</name>
    <message>
        <source>Resize Map</source>
        <translation>Redimensionar mapa</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largura:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Altura:</translation>
    </message>
    <message>
        <source>Move the &amp;border with the edge</source>
        <translation>&amp;Mover a moldura com a borda</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Acima, à esquerda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Acima</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Acima, à direita</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abaixo, à esquerda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abaixo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abaixo, à direita</translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation>Âncora:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln start(s)</source>
        <translation>
            <numerusform>%Ln largada</numerusform>
            <numerusform>%Ln largadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s)</source>
        <translation>
            <numerusform>%Ln portal</numerusform>
            <numerusform>%Ln portais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln peça</numerusform>
            <numerusform>%Ln peças</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln feijão</numerusform>
            <numerusform>%Ln feijões</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln muro</numerusform>
            <numerusform>%Ln muros</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>Nada é cortado.</translation>
    </message>
    <message>
        <source>This cuts off: %1</source>
        <translation>Isto corta: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::RunCard</name>
    <message>
        <source>Best %1</source>
        <translation>Recorde %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Correr</translation>
    </message>
</context>
<context>
    <name>beansnake::ScatterDialog</name>
    <message>
        <source>Scatter Beans</source>
        <translation>Espalhar feijões</translation>
    </message>
    <message>
        <source>&amp;Beans:</source>
        <translation>&amp;Feijões:</translation>
    </message>
    <message>
        <source>Place the start first: beans go only where the snake can get to.</source>
        <translation>Ponha a largada primeiro: os feijões só vão aonde a cobra pode chegar.</translation>
    </message>
    <message>
        <source>The level cannot be won as it is, and more beans will not change that.</source>
        <translation>Não dá para vencer a fase como está, e mais feijões não vão mudar isso.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln more bean(s) can be added so that the level can still be won.</source>
        <translation>
            <numerusform>Só cabe mais %Ln feijão para que ainda dê para vencer a fase.</numerusform>
            <numerusform>Só cabem mais %Ln feijões para que ainda dê para vencer a fase.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::SeatCard</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Another look</source>
        <translation>Outro visual</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Outro nome</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ninguém</translation>
    </message>
</context>
<context>
    <name>beansnake::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Cobra</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restaurar padrões</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>beansnake::ShareMenu</name>
    <message>
        <source>Copy as a Challenge</source>
        <translation>Copiar como desafio</translation>
    </message>
    <message>
        <source>Copy This Position</source>
        <translation>Copiar esta posição</translation>
    </message>
    <message>
        <source>Save as GIF…</source>
        <translation>Salvar como GIF…</translation>
    </message>
    <message>
        <source>Copy the Level as a Code</source>
        <translation>Copiar o código da fase</translation>
    </message>
    <message>
        <source>Export as Web Page…</source>
        <translation>Exportar como página web…</translation>
    </message>
    <message>
        <source>Copy as a Picture</source>
        <translation>Copiar como imagem</translation>
    </message>
    <message>
        <source>Save as a Picture…</source>
        <translation>Salvar como imagem…</translation>
    </message>
    <message>
        <source>Copy the Pack as a Code</source>
        <translation>Copiar o código do pacote</translation>
    </message>
    <message>
        <source>Export the Pack as Web Page…</source>
        <translation>Exportar o pacote como página web…</translation>
    </message>
    <message>
        <source>Save the Pack as a File…</source>
        <translation>Salvar o pacote como arquivo…</translation>
    </message>
</context>
<context>
    <name>beansnake::ShelfPage</name>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Par %L1: three stars in up to %L2 moves, two in up to %L3.</source>
        <translation>Par %L1: três estrelas em até %L2 passos, duas em até %L3.</translation>
    </message>
    <message>
        <source>Previous pack</source>
        <translation>Pacote anterior</translation>
    </message>
    <message>
        <source>Next pack</source>
        <translation>Próximo pacote</translation>
    </message>
</context>
<context>
    <name>beansnake::Shelving</name>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>Mover “%1” para a lixeira?</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln level(s) go with it.</source>
        <translation>
            <numerusform>%Ln fase vai junto.</numerusform>
            <numerusform>Suas %Ln fases vão junto.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack could not be changed.</source>
        <translation>Não foi possível alterar o pacote.</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (cópia)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln level(s) to the trash?</source>
        <translation>
            <numerusform>Mover %Ln fase para a lixeira?</numerusform>
            <numerusform>Mover %Ln fases para a lixeira?</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>&amp;Mover para a lixeira</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Moving the levels…</source>
        <translation>Movendo as fases…</translation>
    </message>
    <message>
        <source>Adding the levels…</source>
        <translation>Adicionando as fases…</translation>
    </message>
    <message>
        <source>A pack holds %L1 levels, so the rest went on in further packs, up to “%2”.</source>
        <translation>Cabem %L1 fases em um pacote, então o resto foi para outros, até “%2”.</translation>
    </message>
</context>
<context>
    <name>beansnake::SidePanel</name>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Recorde %1</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Feijões</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Chaves</translation>
    </message>
    <message>
        <source>Keys held</source>
        <translation>Chaves pegas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>The fewest moves that are known to win</source>
        <translation>O mínimo de passos conhecido para vencer</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Compr.</translation>
    </message>
    <message>
        <source>Still to grow</source>
        <translation>Falta crescer</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Veloc.</translation>
    </message>
    <message>
        <source>To beat</source>
        <translation>A superar</translation>
    </message>
    <message>
        <source>Fewest %1</source>
        <translation>Mínimo %1</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>Tentativa %L1</translation>
    </message>
    <message>
        <source>To beat %1</source>
        <translation>A bater %1</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>À frente</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloPage</name>
    <message>
        <source>Speed-up: %1</source>
        <translation>Aceleração: %1</translation>
    </message>
</context>
<context>
    <name>beansnake::SoloReplayPage</name>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Competir</translation>
    </message>
</context>
<context>
    <name>beansnake::SolverPanel</name>
    <message>
        <source>Not yet</source>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>Choose Bean on the left, and click a few cells.</source>
        <translation>Escolha Feijão à esquerda e clique em algumas casas.</translation>
    </message>
    <message>
        <source>Looking for a shorter way…</source>
        <translation>Buscando um caminho mais curto…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Rota</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>Buscar mais</translation>
    </message>
    <message numerus="yes">
        <source>The snake after %Ln move(s)</source>
        <translation>
            <numerusform>A cobra após %Ln passo</numerusform>
            <numerusform>A cobra após %Ln passos</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay</source>
        <translation>O replay</translation>
    </message>
    <message>
        <source>Your play-test</source>
        <translation>Seu teste</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>The trick is needed</source>
        <translation>O truque é necessário</translation>
    </message>
    <message>
        <source>There is a way round the trick</source>
        <translation>Dá para evitar o truque</translation>
    </message>
    <message>
        <source>Checking the trick…</source>
        <translation>Verificando o truque…</translation>
    </message>
    <message>
        <source>The trick: not sure</source>
        <translation>O truque: incerto</translation>
    </message>
    <message>
        <source>That is without its twists, which can make it impossible.</source>
        <translation>Isso é sem as variações, que podem torná-lo impossível.</translation>
    </message>
</context>
<context>
    <name>beansnake::StatusLine</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bean(s)</source>
        <translation>
            <numerusform>%Ln feijão</numerusform>
            <numerusform>%Ln feijões</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln muro</numerusform>
            <numerusform>%Ln muros</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::StorageNotices</name>
    <message>
        <source>This file was damaged. It is kept with “.bad” added to its name, and a new one takes its place.</source>
        <translation>Este arquivo estava danificado. Ele foi mantido com “.bad” no fim do nome, e um novo fica no lugar.</translation>
    </message>
    <message>
        <source>This file is from a newer Beansnake, so it is left as it is.</source>
        <translation>Este arquivo é de um Beansnake mais novo, então fica como está.</translation>
    </message>
    <message>
        <source>Your scores and replays cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Não é possível salvar seus recordes e replays agora. O Beansnake continua tentando até você sair.</translation>
    </message>
    <message>
        <source>Your game cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Não é possível salvar sua partida agora. O Beansnake continua tentando até você sair.</translation>
    </message>
    <message>
        <source>Your settings cannot be saved just now. Beansnake keeps trying until you quit.</source>
        <translation>Não é possível salvar suas configurações agora. O Beansnake continua tentando até você sair.</translation>
    </message>
</context>
<context>
    <name>beansnake::TextDialog</name>
    <message>
        <source>Write Text</source>
        <translation>Escrever texto</translation>
    </message>
    <message>
        <source>Beans</source>
        <translation>Feijões</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Texto:</translation>
    </message>
    <message>
        <source>Written &amp;in:</source>
        <translation>&amp;Escrito com:</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>T&amp;amanho:</translation>
    </message>
    <message>
        <source>Any characters will do.</source>
        <translation>Qualquer caractere serve.</translation>
    </message>
    <message>
        <source>It takes %1 × %2 cells.</source>
        <translation>Ocupa %1 × %2 casas.</translation>
    </message>
    <message>
        <source>After OK, click where it should go.</source>
        <translation>Depois do OK, clique onde ele deve ficar.</translation>
    </message>
    <message>
        <source>That is more than the map has.</source>
        <translation>É mais do que o mapa tem.</translation>
    </message>
</context>
<context>
    <name>beansnake::Toolbox</name>
    <message numerus="yes">
        <source>%Ln start(s) or portal(s) did not fit and became floor.</source>
        <translation>
            <numerusform>%Ln largada ou portal não coube e virou chão.</numerusform>
            <numerusform>%Ln largadas ou portais não couberam e viraram chão.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click or press Enter to paste. Flipping and rotating work now too; Esc cancels.</source>
        <translation>Clique ou aperte Enter para colar. Também dá para inverter e girar agora; Esc cancela.</translation>
    </message>
    <message>
        <source>Click to move the start that you last touched, or drag any. Click on one to turn it.</source>
        <translation>Clique para mover a última largada em que mexeu, ou arraste qualquer uma. Clique em uma para girá-la.</translation>
    </message>
    <message>
        <source>Click to add a start, up to 8, and click on one to turn it. They are numbered from the top; solo play uses number 1.</source>
        <translation>Clique para pôr uma largada, até 8, e clique em uma para girá-la. São numeradas de cima para baixo; o jogo solo usa a número 1.</translation>
    </message>
    <message>
        <source>Click one cell and then another, or drag between them, for a pair of portals. There can be 9 pairs.</source>
        <translation>Clique em uma casa e depois em outra, ou arraste entre elas, para criar um par de portais. Pode haver 9 pares.</translation>
    </message>
    <message>
        <source>Drag to lay them along your stroke, and click on one to turn it. %1</source>
        <translation>Arraste para colocá-las ao longo do traço, e clique em uma para girá-la. %1</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases one.</source>
        <translation>Clique para preencher uma área. O botão direito a apaga.</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Arraste para apagar.</translation>
    </message>
    <message>
        <source>Drag to select, then drag the selection to move it.</source>
        <translation>Arraste para selecionar, depois arraste a seleção para movê-la.</translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. The wheel zooms.</source>
        <translation>Arraste para desenhar; com o botão direito, para apagar. A roda dá zoom.</translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation>Não há nada para colar.</translation>
    </message>
    <message>
        <source>This is larger than the map, so part of it will be cut off.</source>
        <translation>Isto é maior que o mapa, então uma parte será cortada.</translation>
    </message>
    <message>
        <source>Rotated, the selection would not fit on the map.</source>
        <translation>Girada, a seleção não caberia no mapa.</translation>
    </message>
</context>
<context>
    <name>beansnake::UnfinishedMenu</name>
    <message>
        <source>Unfi&amp;nished Games</source>
        <translation>Partidas em anda&amp;mento</translation>
    </message>
    <message>
        <source>No other unfinished game</source>
        <translation>Nenhuma outra partida em andamento</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Competir</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln passo</numerusform>
            <numerusform>%Ln passos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beansnake::VersusPage</name>
    <message>
        <source>All arenas</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>In every round</source>
        <translation>Em todas as rodadas</translation>
    </message>
    <message>
        <source>Another in each round</source>
        <translation>Uma arena por rodada</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Press any button to join. %1 and %2 change your look, %3 your name, and %4 leaves.</source>
        <translation>Aperte um botão para entrar. %1 e %2: visual, %3: nome, %4: sair.</translation>
    </message>
    <message>
        <source>To join, press a gamepad’s button or one of your keys: %1.</source>
        <translation>Para entrar, aperte um botão do controle ou uma das suas teclas: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln rodada</numerusform>
            <numerusform>%Ln rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Pickups: on</source>
        <translation>Itens: sim</translation>
    </message>
    <message>
        <source>Pickups: off</source>
        <translation>Itens: não</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Veloc.</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Velocidade: %1</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Conforme a fase</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
</context>
</TS>
