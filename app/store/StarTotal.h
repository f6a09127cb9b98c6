#pragma once

namespace beansnake {

class Progress;

/// The stars earned in the built-in levels. The first call reads them all.
int totalStars(const Progress &progress);

} // namespace beansnake
