beansnake_add_layer(beansnake_editor MOC HEADERS ui FOLDERS . LINKS beansnake_speech beansnake_sharing beansnake_pilot)
