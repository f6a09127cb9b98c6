beansnake_add_layer(beansnake_editor MOC HEADERS ui FOLDERS . LINKS beansnake_sharing beansnake_pilot)
