#pragma once

#include "app/pages/kit/TabbedDialog.h"

namespace beansnake {

class Settings;

class HelpDialog : public TabbedDialog
{
    Q_OBJECT

public:
    HelpDialog(const Settings &settings, QWidget *parent);
};

class AboutDialog : public PageDialog
{
    Q_OBJECT

public:
    AboutDialog(const Appearance &appearance, QWidget *parent);
};

} // namespace beansnake
