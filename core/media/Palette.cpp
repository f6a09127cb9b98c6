#include "core/media/Palette.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace beansnake {

namespace {

constexpr int channelCount = 4;

int channelOf(QRgb colour, int channel)
{
    return static_cast<int>(colour >> 8 * channel & 0xffU);
}

struct Shade
{
    QRgb colour = 0;
    double pixels = 0;
};

/// Shades that will share one colour, and where they would best be divided.
struct Cluster
{
    explicit Cluster(std::span<Shade> all)
        : shades(all)
    {
        for (int candidate = 0; candidate < channelCount; ++candidate) {
            double total = 0;
            double sum = 0;
            double squares = 0;
            for (const Shade &shade : shades) {
                // By the root, or a lawn would leave a bean no colours.
                const double weight = std::sqrt(shade.pixels);
                const double value = channelOf(shade.colour, candidate);
                total += weight;
                sum += weight * value;
                squares += weight * value * value;
            }
            if (const double own = squares - sum * sum / total; own > spread && shades.size() > 1) {
                spread = own;
                channel = candidate;
                middle = sum / total;
            }
        }
    }

    QRgb mean() const
    {
        QRgb colour = 0;
        for (int each = 0; each < channelCount; ++each) {
            double total = 0;
            double sum = 0;
            for (const Shade &shade : shades) {
                total += shade.pixels;
                sum += shade.pixels * channelOf(shade.colour, each);
            }
            colour |= static_cast<QRgb>(qRound(sum / total)) << 8 * each;
        }
        return colour;
    }

    std::span<Shade> shades;
    double spread = 0;
    int channel = 0;
    double middle = 0;
};

std::span<const QRgb> pixelsIn(const QImage &picture, int row)
{
    return {reinterpret_cast<const QRgb *>(picture.constScanLine(row)),
            static_cast<std::size_t>(picture.width())};
}

std::vector<Shade> shadesIn(const QList<QImage> &samples)
{
    QHash<QRgb, int> counts;
    for (const QImage &sample : samples) {
        const QImage picture = sample.convertToFormat(QImage::Format_ARGB32_Premultiplied);
        for (int row = 0; row < picture.height(); ++row) {
            int *count = nullptr;
            QRgb before = 0;
            for (const QRgb pixel : pixelsIn(picture, row)) {
                if (std::exchange(before, pixel) != pixel || count == nullptr)
                    count = &counts[pixel];
                ++*count;
            }
        }
    }
    std::vector<Shade> shades;
    for (auto entry = counts.cbegin(); entry != counts.cend(); ++entry)
        shades.push_back({entry.key(), static_cast<double>(entry.value())});
    // A hash's order differs from run to run, and the same level should give the same file.
    std::ranges::sort(shades, {}, &Shade::colour);
    return shades;
}

} // namespace

// The most varied cluster is halved at its mean, again and again.
Palette::Palette(const QList<QImage> &samples, int most)
{
    std::vector<Shade> shades = shadesIn(samples);
    std::vector clusters{Cluster(shades)};
    while (std::ssize(clusters) < most) {
        Cluster &widest = *std::ranges::max_element(clusters, {}, &Cluster::spread);
        const std::span<Shade> upper =
            std::ranges::partition(widest.shades, [&](const Shade &shade) {
                return channelOf(shade.colour, widest.channel) < widest.middle;
            });
        if (upper.empty() || upper.size() == widest.shades.size())
            break;
        widest = Cluster(widest.shades.first(widest.shades.size() - upper.size()));
        clusters.emplace_back(upper);
    }
    for (const Cluster &cluster : clusters)
        m_colours.append(cluster.mean());
}

uchar Palette::nearestTo(QRgb premultiplied)
{
    if (m_latest && m_latest->first == premultiplied)
        return m_latest->second;
    auto known = m_nearest.constFind(premultiplied);
    if (known == m_nearest.cend()) {
        const auto distance = [premultiplied](QRgb colour) {
            int sum = 0;
            for (int channel = 0; channel < channelCount; ++channel) {
                const int gap = channelOf(colour, channel) - channelOf(premultiplied, channel);
                sum += gap * gap;
            }
            return sum;
        };
        const auto nearest = std::ranges::min_element(colours(), {}, distance);
        known = m_nearest.insert(premultiplied, static_cast<uchar>(nearest - colours().begin()));
    }
    m_latest = {premultiplied, *known};
    return *known;
}

QImage Palette::reduced(const QImage &picture, int most)
{
    const QImage full = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    Palette palette({full}, most);
    QImage indexed(full.size(), QImage::Format_Indexed8);
    QList<QRgb> table = palette.colours();
    std::ranges::transform(table, table.begin(),
                           [](QRgb colour) { return qUnpremultiply(colour); });
    indexed.setColorTable(table);
    for (int row = 0; row < full.height(); ++row)
        std::ranges::transform(pixelsIn(full, row), indexed.scanLine(row),
                               [&palette](QRgb pixel) { return palette.nearestTo(pixel); });
    return indexed;
}

} // namespace beansnake
