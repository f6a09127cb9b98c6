#pragma once

#include "app/pages/kit/Picture.h"

namespace beansnake {

/// The same drawing, but its first picture comes from the file of that name if that shows the same
/// subject, and is otherwise left there for the next start. With no folder, nothing is kept.
Picture::Draw kept(const QString &folder, const char *name, const QByteArray &subject,
                   const Picture::Draw &draw);

} // namespace beansnake
