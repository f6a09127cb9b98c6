beansnake_add_layer(beansnake_editor
    LINKS beansnake_art beansnake_check beansnake_formats Qt6::Concurrent Qt6::Widgets
    SOURCES
        widgets/FileDrop.cpp
        widgets/Forms.cpp
        widgets/Messages.cpp
)
target_precompile_headers(beansnake_editor PRIVATE <QtWidgets>)
