urlpatterns = []
socket_patterns = []
