#include "core/art/BlockyFigures.h"
#include "core/art/board/Pieces.h"

namespace beansnake {

namespace {

constexpr std::array<std::string_view, pairCount> keySignDots{
    ".###.#...##...##...#.###.", "##.############.###...#..", "..#....#...###..###.#####"};
constexpr std::string_view keyDots = "..........."
                                     "..........."
                                     "..........."
                                     "..........."
                                     "..........."
                                     "....#######"
                                     "........#.#"
                                     "........#.#"
                                     "..........."
                                     "..........."
                                     "...........";
constexpr std::string_view doorDots = "..#######.."
                                      ".#########."
                                      "###########"
                                      "###########"
                                      "###########"
                                      "###########"
                                      "###########"
                                      "###########"
                                      "###########"
                                      "###########"
                                      "###########";
constexpr std::string_view thresholdDots = "++.......++"
                                           "+.........+"
                                           "..........."
                                           "..........."
                                           "..........."
                                           "..........."
                                           "..........."
                                           "..........."
                                           "..........."
                                           "+.........+"
                                           "++.......++";
constexpr std::array<std::string_view, pairCount> plateSignDots{
    "..#....#..#####..#....#..", ".###.##...##...##....###.", "..#...###.#####.###...#.."};
constexpr std::string_view plateDots = "..........."
                                       "...#####..."
                                       "..#ooooo#.."
                                       ".#ooooooo#."
                                       ".#ooooooo#."
                                       ".#ooooooo#."
                                       ".#ooooooo#."
                                       ".#ooooooo#."
                                       "..#ooooo#.."
                                       "...#####..."
                                       "...........";
constexpr std::string_view pressedDots = "..........."
                                         "...+++++..."
                                         "..+#####+.."
                                         ".+#######+."
                                         ".+#######+."
                                         ".+#######+."
                                         ".+#######+."
                                         ".+#######+."
                                         "..+#####+.."
                                         "...+++++..."
                                         "...........";
constexpr std::string_view gateDots = "#.#.#.#.#.#"
                                      "#.#.#.#.#.#"
                                      "###########"
                                      "#.#######.#"
                                      "#.#######.#"
                                      "#.#######.#"
                                      "#.#######.#"
                                      "#.#######.#"
                                      "###########"
                                      "#.#.#.#.#.#"
                                      "#.#.#.#.#.#";
constexpr std::string_view boxDots = "..........."
                                     ".#########."
                                     ".##ooooo##."
                                     ".#o#ooo#o#."
                                     ".#oo#o#oo#."
                                     ".#ooo#ooo#."
                                     ".#oo#o#oo#."
                                     ".#o#ooo#o#."
                                     ".##ooooo##."
                                     ".#########."
                                     "...........";
constexpr std::string_view boxOnPlateDots = "+++++++++++"
                                            "+#########+"
                                            "+#ooooooo#+"
                                            "+#ooooooo#+"
                                            "+#ooooooo#+"
                                            "+#ooooooo#+"
                                            "+#ooooooo#+"
                                            "+#ooooooo#+"
                                            "+#ooooooo#+"
                                            "+#########+"
                                            "+++++++++++";
constexpr std::string_view burrowDots = "..........."
                                        "..........."
                                        "...#####..."
                                        "..#+++++#.."
                                        ".#+++++++#."
                                        "#++#ooo#++#"
                                        "#++o#o#o++#"
                                        "#++oo#oo++#"
                                        "#++o#o#o++#"
                                        "#++#ooo#++#"
                                        "###########";
constexpr std::string_view openBurrowDots = ".....####.."
                                            ".....###..."
                                            ".....#....."
                                            "...#####..."
                                            "..#ooooo#.."
                                            ".#oo###oo#."
                                            "#oo#####oo#"
                                            "#oo#####oo#"
                                            "#oo#####oo#"
                                            "#oo#####oo#"
                                            "###########";
constexpr std::string_view arrowDots = "+.+.+.+.+.+"
                                       "..........."
                                       ".....#....."
                                       ".....##...."
                                       ".#######..."
                                       ".########.."
                                       ".#######..."
                                       ".....##...."
                                       ".....#....."
                                       "..........."
                                       "+.+.+.+.+.+";

/// 11 dots by 11, and a sign of 5 by 5 that inverts those under it.
struct Dots
{
    std::string_view pattern;
    std::string_view sign;
    int signColumn = 3;

    void paint(QPainter &painter, const Theme &theme) const
    {
        std::string all(pattern);
        for (int dot = 0; dot < std::ssize(sign); ++dot) {
            if (char &under = all[(3 + dot / 5) * 11 + signColumn + dot % 5]; sign[dot] == '#')
                under = under == '#' ? 'o' : pattern == thresholdDots ? '+' : '#';
        }
        paintDots(painter, all, '#', theme.text);
        paintDots(painter, all, '+', theme.wall);
        paintDots(painter, all, 'o', theme.floor[0]);
    }
};

Dots dotsOf(Tile piece, bool isActive)
{
    const int pair = rowOf(piece).variant;
    switch (kindOf(piece)) {
    case TileKind::Key:
        return isActive ? Dots() : Dots{keyDots, keySignDots[pair], 0};
    case TileKind::Door:
        return {isActive ? thresholdDots : doorDots, keySignDots[pair]};
    case TileKind::Plate:
        return {isActive ? pressedDots : plateDots, plateSignDots[pair]};
    case TileKind::Gate:
        return {isActive ? thresholdDots : gateDots, plateSignDots[pair]};
    case TileKind::Box:
        return {boxDots};
    case TileKind::Burrow:
        return {isActive ? openBurrowDots : burrowDots};
    case TileKind::Arrow:
        return {arrowDots};
    case TileKind::Floor:
    case TileKind::Wall:
    case TileKind::Bean:
    case TileKind::Start:
    case TileKind::Portal:
        break;
    }
    return {};
}

} // namespace

void paintBlockyPiece(QPainter &painter, const Theme &theme, Tile piece, bool isActive)
{
    dotsOf(piece, isActive).paint(painter, theme);
}

void paintBlockyBoxOnPlate(QPainter &painter, const Theme &theme, Tile plate)
{
    Dots{boxOnPlateDots, plateSignDots[rowOf(plate).variant]}.paint(painter, theme);
}

} // namespace beansnake
