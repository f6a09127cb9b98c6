#include "app/audio/SampleFormats.h"

#include <algorithm>

namespace beansnake {

namespace {

template <typename Sample>
QByteArray encoded(std::span<const float> samples, int channels, double scale, double zero = 0)
{
    QByteArray bytes;
    bytes.reserve(std::ssize(samples) * channels * qsizetype{sizeof(Sample)});
    for (const float sample : samples) {
        const auto value = static_cast<Sample>(zero + scale * std::clamp(sample, -1.0F, 1.0F));
        for (int channel = 0; channel < channels; ++channel)
            bytes.append(reinterpret_cast<const char *>(&value), sizeof value);
    }
    return bytes;
}

} // namespace

QAudioFormat formatFor(const QAudioFormat &preferred,
                       const std::function<bool(const QAudioFormat &)> &isSupported)
{
    constexpr int usualRate = 44'100;
    QAudioFormat format;
    format.setSampleRate(preferred.sampleRate() > 0 ? preferred.sampleRate() : usualRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    return isSupported(format) || !preferred.isValid() ? format : preferred;
}

QByteArray framesOf(std::span<const float> samples, const QAudioFormat &format)
{
    const int channels = format.channelCount();
    switch (format.sampleFormat()) {
    case QAudioFormat::UInt8:
        return encoded<quint8>(samples, channels, 127, 128);
    case QAudioFormat::Int16:
        return encoded<qint16>(samples, channels, std::numeric_limits<qint16>::max());
    case QAudioFormat::Int32:
        return encoded<qint32>(samples, channels, std::numeric_limits<qint32>::max());
    default:
        return encoded<float>(samples, channels, 1);
    }
}

} // namespace beansnake
